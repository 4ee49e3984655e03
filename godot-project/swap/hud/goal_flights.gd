class_name GoalFlights
extends Control
## Flies what a goal wants from the board to its counter, which counts each as it arrives.

## The goals as the counters should show them now.
signal progressed(goals: Array)
signal arrived

const SECONDS := 0.5
const STAGGER_SECONDS := 0.04
const LONGEST_WAIT_SECONDS := 0.35

var _board: GameBoard
var _hud: Hud
## As the board last told them.
var _goals: Array = []
## Of each goal, by its kind and color.
var _indices: Dictionary[Array, int] = {}
## For each goal, how many have taken off since then.
var _launched: PackedInt32Array = []
var _flights: Array[Flight] = []
## The level's elements by name, and the one that was last hit.
var _elements := {}
var _hit := ""


class Flight:
	var goal: int
	var cell: Vector2i
	var icon: Texture2D
	## Below 0 while it waits for its turn.
	var age: float


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var before := _flights.size()
	for flight: Flight in _flights:
		flight.age += delta * Motion.speed
	_flights = _flights.filter(func(flight: Flight) -> bool: return flight.age < SECONDS)
	if _flights.size() < before:
		_report()
		arrived.emit()
	set_process(not _flights.is_empty())
	queue_redraw()


func _draw() -> void:
	# A game that is left takes its cells with it.
	if _flights.is_empty() or _board.get_status().is_empty():
		return
	var to_local := get_global_transform().affine_inverse()
	var cell_size := _board.get_cell_size()
	var from_board := to_local * _board.get_global_transform()
	var counters: Array[Rect2] = []
	for index: int in _goals.size():
		counters.append(to_local * _hud.goal_rect(index))
	for flight: Flight in _flights:
		if flight.age <= 0.0:
			continue
		var part := flight.age / SECONDS
		var start := from_board * _board.get_cell_center(flight.cell)
		var counter := counters[flight.goal]
		var end := counter.get_center()
		# It grows out of the burst and swings out, as if thrown.
		var swing := start + Vector2(signf(start.x - end.x) * 40.0, -30.0)
		var place := start.bezier_interpolate(swing, end + Vector2(0, 110), end, ease(part, 1.4))
		var extent := lerpf(cell_size * 0.8, counter.size.y, part) * smoothstep(0.0, 0.3, part)
		var area := Rect2(place, Vector2.ZERO).grow(extent / 2.0)
		draw_texture_rect(flight.icon, area, false)


func watch(board: GameBoard, hud: Hud) -> void:
	_board = board
	_hud = hud
	board.piece_cleared.connect(_on_piece_cleared)
	board.element_hit.connect(func(element: String, ..._rest: Array) -> void: _hit = element)
	board.element_counted.connect(_launch)


## Starts over with these goals.
func set_goals(goals: Array) -> void:
	_flights.clear()
	_elements.clear()
	for element: Dictionary in _board.get_level_info().get("elements", []):
		_elements[element.name] = element
	_take(goals)
	queue_redraw()


func show_goals(goals: Array) -> void:
	_take(goals)
	_report()


func count() -> int:
	return _flights.size()


func _take(goals: Array) -> void:
	_goals = goals
	_indices.clear()
	for index: int in goals.size():
		_indices[[goals[index].kind, goals[index].get("color", -1)]] = index
	_launched.resize(goals.size())
	_launched.fill(0)
	_flights = _flights.filter(func(flight: Flight) -> bool: return flight.goal < goals.size())


func _on_piece_cleared(cell: Vector2i, color: int, kind: int) -> void:
	_launch(_indices.get(["collect", color], -1), cell, 1)
	if kind != Piece.KIND_PLAIN:
		_launch(_indices.get(["specials", -1], -1), cell, 1)


func _launch(index: int, cell: Vector2i, amount: int) -> void:
	if index < 0 or index >= _goals.size() or Motion.reduced:
		return
	var goal: Dictionary = _goals[index]
	# Of the elements that share a goal, it is the one that was hit that flies.
	var element: Dictionary = _elements.get(_hit, {})
	var icon: Texture2D = element.icon if element.get("goal") == goal.kind else goal.icon
	for each: int in mini(amount, goal.target - goal.progress - _launched[index]):
		var flight := Flight.new()
		flight.goal = index
		flight.cell = cell
		flight.icon = icon
		flight.age = -minf(_launched[index] * STAGGER_SECONDS, LONGEST_WAIT_SECONDS)
		_flights.append(flight)
		_launched[index] += 1
		set_process(true)


func _report() -> void:
	var shown := _goals.duplicate(true)
	for index: int in shown.size():
		shown[index].progress += _launched[index]
	for flight: Flight in _flights:
		shown[flight.goal].progress = maxi(shown[flight.goal].progress - 1, 0)
	progressed.emit(shown)
