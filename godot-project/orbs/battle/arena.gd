class_name Arena
extends Control
## The enemies and the player's health. It shows a turn's events one after another.

signal finished
signal sounded(sound: StringName)

const ENEMY_VIEW := preload("enemy_view.tscn")
const FLIGHT_SECONDS := 0.3
const VOLLEY_SECONDS := 0.2
const MISSILE := Vector2(64, 64)
const SPOTS: Array[Vector2] = [
	Vector2(-38, 24), Vector2(34, -4), Vector2(-26, -26), Vector2(30, 34)
]
## The height at which enemies have their own size, and how much they may grow in a taller arena.
const USUAL_HEIGHT := 244.0
const MOST_ZOOM := 1.7
const HEALING := Color("8dff6a")
const HURT := Color("ff5a4f")
const STRONG := Color("ffd23a")

var _battle: OrbBattle
var _board: OrbBoard
var _enemies: Array[EnemyView] = []
## Where each orb's latest combo was, from which its attack flies.
var _origins: Dictionary[int, Vector2] = {}
var _hits := 0
var _showing: Tween

@onready var _health: HealthBar = %Health
@onready var _combos: PhraseLabel = %Combos
@onready var _effects: Control = %Effects


func _ready() -> void:
	resized.connect(_fit_enemies)


func watch(board: OrbBoard) -> void:
	_board = board
	board.combo_cleared.connect(_on_combo_cleared)


func begin(battle: OrbBattle) -> void:
	_battle = battle
	if _showing:
		_showing.kill()
	for effect: Node in _effects.get_children():
		effect.queue_free()
	_combos.hide()
	%Turn.number = 1
	_health.fill(battle.get_health(), _board.get_orb_texture(OrbBoard.ORB_HEART))
	_show_wave()


func show_events(events: Array[Dictionary]) -> void:
	_showing = create_tween().set_speed_scale(Motion.speed)
	var pause := 0.0
	for event: Dictionary in events:
		if event.kind not in ["healed", "struck"]:
			_showing.tween_interval(pause)
		pause = _add(event)
	_showing.tween_interval(pause)
	_showing.tween_callback(_finish)


## Adds an event to the show, and returns how long it goes on beside the following ones.
func _add(event: Dictionary) -> float:
	match event.kind:
		"healed":
			_showing.tween_callback(_launch.bind(OrbBoard.ORB_HEART, _health, _heal.bind(event)))
			_showing.tween_interval(VOLLEY_SECONDS)
			return FLIGHT_SECONDS
		"struck":
			_showing.tween_callback(
				_launch.bind(event.orb, _enemies[event.enemy], _hit.bind(event))
			)
			_showing.tween_interval(VOLLEY_SECONDS)
			return FLIGHT_SECONDS + (0.5 if event.health == 0 else 0.1)
		"counted":
			_showing.tween_callback(_enemies[event.enemy].show_turns.bind(event.turns_left))
		"attacked":
			_showing.tween_callback(_enemies[event.enemy].lunge)
			_showing.tween_callback(_hurt.bind(event)).set_delay(EnemyView.WIND_UP_SECONDS)
			return 0.45
		"wave_entered":
			_showing.tween_callback(_show_wave)
			_showing.tween_callback(sounded.emit.bind(&"wave"))
			return 0.3
	return 0.0


func _finish() -> void:
	_combos.hide()
	if _battle.get_status() == "playing":
		%Turn.number = _battle.get_turns() + 1
	finished.emit()


func _show_wave() -> void:
	for enemy: EnemyView in _enemies:
		%Enemies.remove_child(enemy)
		enemy.queue_free()
	_enemies.clear()
	for facts: Dictionary in _battle.get_enemies():
		var enemy := ENEMY_VIEW.instantiate() as EnemyView
		enemy.name = "Enemy%d" % (_enemies.size() + 1)
		enemy.pressed.connect(_aim_at.bind(_enemies.size()))
		%Enemies.add_child(enemy)
		enemy.enter(facts, _board.get_orb_texture(facts.element))
		_enemies.append(enemy)
	_fit_enemies()
	%Wave.text = "%d / %d" % [_battle.get_wave() + 1, _battle.get_stage_info().waves.size()]


func _fit_enemies() -> void:
	var width: float = %Enemies.get_combined_minimum_size().x + 16.0
	var zoom := minf(size.y / USUAL_HEIGHT, size.x / width)
	%Enemies.scale = Vector2.ONE * clampf(zoom, 1.0, MOST_ZOOM)
	for enemy: EnemyView in _enemies:
		enemy.sharpen(%Enemies.scale.x)


## While a turn is shown, the battle may already be a wave further than the screen.
func _aim_at(index: int) -> void:
	if _board.input_enabled:
		_battle.target = -1 if _battle.target == index else index
		for each: int in _enemies.size():
			_enemies[each].show_aim(each == _battle.target)


func _on_combo_cleared(number: int, orb: int, cells: Array[Vector2i]) -> void:
	_origins[orb] = _board.position - position + _board.get_cell_center(cells[1])
	_combos.number = number
	_combos.show()
	Motion.bump(_combos)


func _launch(orb: int, target: Control, on_arrival: Callable) -> void:
	var missile := Sprite2D.new()
	missile.texture = _board.get_orb_texture(orb)
	missile.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	missile.scale = MISSILE / missile.texture.get_size()
	missile.position = _origins[orb]
	_effects.add_child(missile)
	var flight := missile.create_tween().set_trans(Tween.TRANS_QUAD).set_parallel()
	flight.set_speed_scale(Motion.speed)
	var end := _center_of(target)
	flight.tween_property(missile, "position:x", end.x, FLIGHT_SECONDS).set_ease(Tween.EASE_OUT)
	flight.tween_property(missile, "position:y", end.y, FLIGHT_SECONDS).set_ease(Tween.EASE_IN)
	flight.chain().tween_callback(on_arrival)
	flight.tween_property(missile, "scale", missile.scale * Motion.swollen(2.4), 0.15).set_ease(
		Tween.EASE_OUT
	)
	flight.tween_property(missile, "modulate:a", 0.0, 0.15)
	flight.chain().tween_callback(missile.queue_free)


func _hit(event: Dictionary) -> void:
	var enemy := _enemies[event.enemy]
	enemy.take_hit(event.health)
	# Each number takes the next spot, so that those of a volley do not pile up.
	_hits += 1
	var spot := _center_of(enemy) + SPOTS[_hits % SPOTS.size()]
	_float(
		str(event.amount), spot, STRONG if event.strong else Color.WHITE, 40 if event.strong else 28
	)
	sounded.emit(&"strike" if event.health > 0 else &"enemy_down")


func _heal(event: Dictionary) -> void:
	_health.show_health(event.health)
	_float("+%d" % event.amount, _center_of(_health), HEALING, 30)
	sounded.emit(&"heal")


func _hurt(event: Dictionary) -> void:
	var enemy := _enemies[event.enemy]
	enemy.show_turns(event.turns_left)
	_health.show_health(event.health)
	Motion.bump(_health, 1.06)
	_float("-%d" % event.amount, Vector2(_center_of(enemy).x, _center_of(_health).y), HURT, 40)
	if not Motion.reduced:
		%Flash.create_tween().tween_property(%Flash, "color:a", 0.0, 0.35).from(0.3)
	sounded.emit(&"hurt")


func _float(text: String, from: Vector2, color: Color, font_size: int) -> void:
	var label := Label.new()
	label.theme_type_variation = &"DamageLabel"
	label.add_theme_color_override(&"font_color", color)
	label.add_theme_font_size_override(&"font_size", font_size)
	label.text = text
	_effects.add_child(label)
	label.position = from - label.get_minimum_size() / 2.0
	Motion.bump(label, 1.6)
	var rise := label.create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC)
	rise.tween_property(label, "position:y", -34.0, 0.9).as_relative().set_ease(Tween.EASE_OUT)
	rise.tween_property(label, "modulate:a", 0.0, 0.3).set_delay(0.6)
	rise.chain().tween_callback(label.queue_free)


func _center_of(control: Control) -> Vector2:
	return get_global_transform().affine_inverse() * control.get_global_rect().get_center()
