class_name Arena
extends Control
## The enemies and the player's health. It shows a turn's events one after another.

signal finished
signal sounded(sound: StringName)

const ENEMY_VIEW := preload("enemy_view.tscn")
const VOLLEY_SECONDS := 0.2
const SPOTS: Array[Vector2] = [
	Vector2(-38, 24), Vector2(34, -4), Vector2(-26, -26), Vector2(30, 34)
]
## The height at which enemies have their own size, and how much they may grow in a taller arena.
const USUAL_HEIGHT := 248.0
const MOST_ZOOM := 1.7
## How far from the health bar's middle a change is written, as a share of its width.
const CHANGE_ASIDE := 0.36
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
@onready var _effects: ArenaEffects = %Effects


func _ready() -> void:
	resized.connect(_fit_enemies)


func watch(board: OrbBoard) -> void:
	_board = board
	board.combo_cleared.connect(_on_combo_cleared)


func begin(battle: OrbBattle) -> void:
	_battle = battle
	if _showing:
		_showing.kill()
	_effects.clear()
	_combos.hide()
	%Turn.number = battle.get_turns() + 1
	var heart := _board.get_orb_texture(OrbBoard.ORB_HEART)
	_health.fill(battle.get_health(), battle.get_stage_info().health, heart)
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


## The wave's and the turn's tags make way for a lesson.
func show_tags(shown: bool) -> void:
	$Tags.visible = shown


## How far down the enemies begin.
func headroom() -> float:
	return %Enemies.get_rect().position.y


## Adds an event to the show, and returns how long it goes on beside the following ones.
func _add(event: Dictionary) -> float:
	match event.kind:
		"healed":
			_showing.tween_callback(
				_launch.bind(OrbBoard.ORB_HEART, _health.orb, _heal.bind(event))
			)
			_showing.tween_interval(VOLLEY_SECONDS)
			return ArenaEffects.FLIGHT_SECONDS
		"struck":
			_showing.tween_callback(
				_launch.bind(event.orb, _enemies[event.enemy], _hit.bind(event))
			)
			_showing.tween_interval(VOLLEY_SECONDS)
			return ArenaEffects.FLIGHT_SECONDS + (0.5 if event.health == 0 else 0.1)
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
		Retire.control(enemy)
	_enemies.clear()
	for facts: Dictionary in _battle.get_enemies():
		var enemy := ENEMY_VIEW.instantiate() as EnemyView
		enemy.name = "Enemy%d" % (_enemies.size() + 1)
		enemy.pressed.connect(_aim_at.bind(_enemies.size()))
		%Enemies.add_child(enemy)
		enemy.enter(facts, _board.get_orb_texture(facts.element))
		enemy.show_aim(_enemies.size() == _battle.target)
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
	var texture := _board.get_orb_texture(orb)
	_effects.launch(texture, _origins[orb], _effects.center_of(target), on_arrival)


func _hit(event: Dictionary) -> void:
	var enemy := _enemies[event.enemy]
	enemy.take_hit(event.health)
	# Each number takes the next spot, so that those of a volley do not pile up.
	_hits += 1
	var spot := _effects.center_of(enemy) + SPOTS[_hits % SPOTS.size()]
	var color := STRONG if event.strong else Color.WHITE
	_effects.float_number(str(event.amount), spot, color, 40 if event.strong else 28)
	sounded.emit(&"strike" if event.health > 0 else &"enemy_down")


func _heal(event: Dictionary) -> void:
	_change_health(event.health, "+%d" % event.amount, HEALING)
	Motion.bump(_health.orb, 1.5)
	sounded.emit(&"heal")


func _hurt(event: Dictionary) -> void:
	_enemies[event.enemy].show_turns(event.turns_left)
	_change_health(event.health, "-%d" % event.amount, HURT)
	Motion.wobble(_health, 0.025)
	if not Motion.reduced:
		%Flash.create_tween().tween_property(%Flash, "color:a", 0.0, 0.35).from(0.3)
	sounded.emit(&"hurt")


## The change stands on the bar, beside its figure: above are the enemies' bars, below the orbs.
func _change_health(health: int, change: String, color: Color) -> void:
	_health.show_health(health)
	var spot := _effects.center_of(_health) + Vector2(_health.size.x * CHANGE_ASIDE, 0.0)
	_effects.stamp_number(change, spot, color, 32)
