class_name OrbAutoplay
extends AutoplayDriver
## `--mode orbs --autoplay`: drags the solver's routes with the mouse until the battle is over.

const SEARCH_WIDTH := 300
const STEPS_PER_SECOND := 14.0
## A long route is dragged faster, to end well within the timer.
const LONGEST_DRAG_SECONDS := 2.5

var _mode: OrbMode
var _board: OrbBoard
var _is_searching := false
## In window pixels.
var _route: PackedVector2Array = []
## How many steps of the route lie behind the pointer.
var _covered := 0.0
var _pointer := Vector2.ZERO
var _combos: Array[int] = []


func _init(mode: OrbMode) -> void:
	_mode = mode
	_popups = mode.popups
	_board = mode.battle_screen.board


func _ready() -> void:
	if _mode.game_seed == Flags.NO_SEED:
		_mode.game_seed = randi()
	_board.route_found.connect(_take_up.unbind(1))
	_board.turn_played.connect(_on_turn_played)
	_hurry_if_unwatched()


func report() -> Dictionary:
	return {
		"mode": "orbs",
		"level": _mode.stage,
		"seed": _mode.game_seed,
		"status": _mode.battle.get_status(),
		"score": _mode.battle.get_score(),
		"stars": _mode.battle.get_stars(),
		"combos": _combos,
	}


func _play(delta: float) -> void:
	if not _route.is_empty():
		_drag(delta)
	elif _board.is_waiting() and _board.input_enabled and not _is_searching:
		_is_searching = true
		_board.find_route(SEARCH_WIDTH)


func _take_up(route: Array[Vector2i]) -> void:
	_is_searching = false
	_covered = 0.0
	for cell: Vector2i in route if route.size() > 1 else _board.suggest_route():
		_route.append(SyntheticInput.window_point(_board, _board.get_cell_center(cell)))
	_press(_route[0])


func _drag(delta: float) -> void:
	var steps := _route.size() - 1
	var pace := maxf(STEPS_PER_SECOND, steps / LONGEST_DRAG_SECONDS)
	var reached := float(steps) if _is_headless() else minf(_covered + pace * delta, steps)
	for corner: int in range(int(_covered) + 1, int(reached) + 1):
		_move_to(_route[corner])
	_covered = reached
	if reached < steps:
		_move_to(_route[int(reached)].lerp(_route[int(reached) + 1], fmod(reached, 1.0)))
	else:
		SyntheticInput.mouse_button(_pointer, false)
		_route.clear()


func _press(at: Vector2) -> void:
	if _may_try("the mouse at %s" % at, MOUSE_PATIENCE):
		SyntheticInput.mouse_move(_pointer, at)
		SyntheticInput.mouse_button(at, true)
		_pointer = at


func _move_to(point: Vector2) -> void:
	SyntheticInput.mouse_move(_pointer, point, true)
	_pointer = point


func _on_turn_played(combos: Array[Dictionary]) -> void:
	_ignored_inputs = 0
	_combos.append(combos.size())
