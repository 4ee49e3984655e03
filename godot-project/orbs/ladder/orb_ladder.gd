class_name OrbLadder
extends Screen
## The stages, each with its last enemy; the drag's time; and the way to practice.

signal stage_chosen(number: int)
signal practice_pressed
signal settings_pressed
signal drag_seconds_chosen(seconds: int)

const LEVEL_BUTTON := preload("res://menus/map/level_button.tscn")
const STOP := Vector2(112, 140)
const PORTRAIT := Vector2(100, 74)
const TALL_GAPS := Vector2i(34, 24)
const GAPS := Vector2i(6, 8)
const SHADOW := Color(0.62, 0.45, 0.6, 0.42)
const DOT_GAP := 12.0

@onready var _stops: GridContainer = %Stops


func _ready() -> void:
	%Back.pressed.connect(back_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%Practice.pressed.connect(practice_pressed.emit)
	%DragSeconds.chosen.connect(drag_seconds_chosen.emit)
	%Scroll.resized.connect(_arrange)
	_stops.draw.connect(_draw_trail)
	_stops.sort_children.connect(_stops.queue_redraw)


func show_progress(progress: OrbProgress) -> void:
	%DragSeconds.value = progress.drag_seconds
	var current := progress.current()
	for number: int in range(1, progress.count() + 1):
		if number > _stops.get_child_count():
			_add_stop(number, progress.path_of(number))
		var stop := _stops.get_child(number - 1)
		var button := stop.get_child(-1) as LevelButton
		button.show_state(
			progress.is_unlocked(number), progress.stars_of(number), number == current
		)
		(stop.get_child(0) as Control).self_modulate = SHADOW if button.disabled else Color.WHITE
		if number == current:
			first_focus = button
	_stops.queue_redraw()


func _arrange() -> void:
	var is_tall: bool = %Scroll.size.y >= 4.0 * (STOP.y + TALL_GAPS.y)
	var gaps := TALL_GAPS if is_tall else GAPS
	_stops.columns = 3 if is_tall else 4
	_stops.add_theme_constant_override(&"h_separation", gaps.x)
	_stops.add_theme_constant_override(&"v_separation", gaps.y)


## Dots lead from each stage to the next in its row, in the colors of the map's road.
func _draw_trail() -> void:
	for index: int in range(1, _stops.get_child_count()):
		if index % _stops.columns == 0:
			continue
		var stop := _stops.get_child(index) as Control
		var button := stop.get_child(-1) as Button
		var step := stop.position.x - (_stops.get_child(index - 1) as Control).position.x
		var middle := stop.position + button.get_rect().get_center() - Vector2(step / 2.0, 2.0)
		var color := get_theme_color(&"ahead" if button.disabled else &"walked", &"Trail")
		var reach := floori((step - button.size.x - DOT_GAP) / 2.0 / DOT_GAP)
		for dot: int in range(-reach, reach + 1):
			_stops.draw_circle(middle + Vector2(dot * DOT_GAP, 0), 3.5, color, true, -1.0, true)


func _add_stop(number: int, path: String) -> void:
	var stop := Control.new()
	stop.custom_minimum_size = STOP
	stop.mouse_filter = MOUSE_FILTER_PASS
	_stops.add_child(stop)
	var battle := OrbBattle.new()
	if battle.start_from_file(path) == OK:
		var last_enemy: Dictionary = battle.get_stage_info().waves[-1][0]
		var portrait := Pictures.fitted(EnemyArt.of(last_enemy), PORTRAIT)
		portrait.position.x = (STOP.x - PORTRAIT.x) / 2.0
		stop.add_child(portrait)
	var button := LEVEL_BUTTON.instantiate() as LevelButton
	button.name = "Stage%d" % number
	button.place = number
	button.position = Vector2((STOP.x - button.size.x) / 2.0, STOP.y - button.size.y)
	button.pressed.connect(stage_chosen.emit.bind(number))
	stop.add_child(button)
	# The enemy stands where the map has the stars.
	button.get_node("Stars").position.y += button.size.y - 4.0
