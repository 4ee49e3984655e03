class_name LevelMap
extends Screen
## The campaign as a road that scrolls, opened at the level to play next.

signal level_chosen(number: int)
signal challenges_pressed
signal settings_pressed
## The marker has come to a new level, and it has opened.
signal level_unlocked

const LEVEL_BUTTON := preload("level_button.tscn")
const CHAPTER_SIGN := preload("chapter_sign.tscn")
const MARKER := preload("map_marker.tscn")
const WALK_SECONDS := 0.7
## For which the new level is shown before its card.
const ARRIVAL_SECONDS := 0.5
## Between these heights a sign fades, as its ends would stick out behind the total of stars.
const SIGN_GONE := 40.0
const SIGN_WHOLE := 80.0

var _buttons: Array[LevelButton] = []
var _signs: Array[Control] = []
var _walk: Tween

@onready var _scroll: ScrollContainer = %Scroll
@onready var _trail: Trail = %Trail
@onready var _marker: MapMarker = MARKER.instantiate()


func _ready() -> void:
	%Back.pressed.connect(back_pressed.emit)
	%Challenges.pressed.connect(challenges_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	_trail.add_child(_marker, false, INTERNAL_MODE_BACK)
	_trail.resized.connect(_place_stops)
	_trail.item_rect_changed.connect(_fade_signs)
	_scroll.resized.connect(_center_on_current, CONNECT_DEFERRED)


func _input(event: InputEvent) -> void:
	if is_entering() and event.is_pressed() and not event.is_echo():
		get_viewport().set_input_as_handled()
		_walk.custom_step((ScreenStack.EASE_SECONDS + WALK_SECONDS + ARRIVAL_SECONDS) * 2.0)


func _exit_tree() -> void:
	leave()


## A ScrollContainer follows drags only where there is a touch screen, so the mouse poses as one.
func enter() -> void:
	Input.emulate_touch_from_mouse = true
	if not _scroll.sort_children.is_connected(_center_on_current):
		_scroll.sort_children.connect(_center_on_current, CONNECT_ONE_SHOT | CONNECT_DEFERRED)
	_scroll.queue_sort()


func leave() -> void:
	Input.emulate_touch_from_mouse = false
	if _walk:
		_walk.kill()


func is_entering() -> bool:
	return _walk != null and _walk.is_running()


func show_progress(campaign: GameManager) -> void:
	var levels := campaign.get_levels()
	if _buttons.is_empty():
		_build(levels)
	var current := campaign.get_current_level()
	var total := 0
	for index: int in levels.size():
		var number := levels[index]
		var unlocked := campaign.is_unlocked(number)
		var stars := campaign.get_stars(number)
		_buttons[index].show_state(unlocked, stars, number == current)
		total += stars
		if unlocked:
			_trail.reached = index
		if number == current:
			first_focus = _buttons[index]
			_marker.along = index
			_marker.visible = stars == 0
			_marker.breathe()
	%StarTotal.text = "%d / %d" % [total, levels.size() * StarRow.COUNT]


## Walks the marker to the level at [param index] from the one before, opens that level, and calls
## [param then] if there is one. Any press skips to the end.
func walk_to(index: int, then := Callable()) -> void:
	_buttons[index].show_state(false, 0, false)
	_walk_along(index - 1.0)
	_walk = create_tween().set_speed_scale(Motion.speed).set_trans(Tween.TRANS_SINE)
	_walk.tween_interval(ScreenStack.EASE_SECONDS)
	_walk.tween_method(_walk_along, index - 1.0, float(index), WALK_SECONDS)
	_walk.tween_callback(_unlock.bind(_buttons[index]))
	if then.is_valid():
		_walk.tween_interval(ARRIVAL_SECONDS)
		_walk.finished.connect(then)


func _walk_along(along: float) -> void:
	_marker.along = along
	_trail.reached = along


func _unlock(button: LevelButton) -> void:
	button.show_state(true, 0, true)
	ButtonFeel.focus(button)
	Motion.bump(button, 1.5)
	level_unlocked.emit()


func _build(levels: Array[int]) -> void:
	_trail.level_count = levels.size()
	for index: int in levels.size():
		if Chapter.of_level(index) == _signs.size():
			_add_chapter(_signs.size() == Chapter.of_level(levels.size() - 1))
		var button := LEVEL_BUTTON.instantiate() as LevelButton
		button.name = "Level%d" % levels[index]
		button.place = index + 1
		button.pressed.connect(level_chosen.emit.bind(levels[index]))
		button.focus_entered.connect(_follow_keys.bind(button))
		_trail.add_child(button)
		button.focus_neighbor_left = button.get_path_to(%Back)
		button.focus_neighbor_right = button.get_path_to(%Challenges)
		if not _buttons.is_empty():
			button.focus_neighbor_bottom = button.get_path_to(_buttons[-1])
			_buttons[-1].focus_neighbor_top = _buttons[-1].get_path_to(button)
		_buttons.append(button)
	_place_stops()


func _add_chapter(is_last: bool) -> void:
	var index := _signs.size()
	var land := Land.new(_trail, index, is_last)
	_trail.add_child(land)
	# What stands near its far edge reaches into the next one.
	_trail.move_child(land, 0)
	_signs.append(CHAPTER_SIGN.instantiate())
	_signs[-1].get_node("Lines/Number").number = index + 1
	_signs[-1].get_node("Lines/Title").text = Chapter.at(index).title
	_trail.add_child(_signs[-1])


func _place_stops() -> void:
	for index: int in _buttons.size():
		_buttons[index].position = _trail.level_point(index) - _buttons[index].size / 2.0
	for chapter: int in _signs.size():
		_signs[chapter].position = _trail.sign_point(chapter) - _signs[chapter].size / 2.0
	_fade_signs()


func _fade_signs() -> void:
	for post: Control in _signs:
		post.modulate.a = smoothstep(SIGN_GONE, SIGN_WHOLE, _trail.position.y + post.position.y)


func _center_on_current() -> void:
	if first_focus:
		_scroll.scroll_vertical = _scroll_centering(first_focus)


func _follow_keys(button: LevelButton) -> void:
	%Back.focus_neighbor_bottom = %Back.get_path_to(button)
	%Challenges.focus_neighbor_left = %Challenges.get_path_to(button)
	if button.has_focus(true) and scale == Vector2.ONE:
		var seconds := 0.0 if Motion.reduced else 0.25
		var tween := create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		tween.tween_property(_scroll, "scroll_vertical", _scroll_centering(button), seconds)


func _scroll_centering(stop: Control) -> int:
	return roundi(stop.get_rect().get_center().y - _scroll.size.y / 2.0)
