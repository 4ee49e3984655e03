class_name OrbPractice
extends Screen
## One board to try again and again, with no new orbs and with the solver at hand.

signal edit_pressed
signal board_changed(text: String)

## How long the outcome of a try stays before the board comes back.
const LINGER_SECONDS := 0.7

## The board that each try starts from.
var text := ""
## The drag's timer, which is off while a route is there to be followed.
var drag_seconds := 0

## The solver's answer, which stays drawn to be followed.
var _route: Array[Vector2i] = []
var _is_solving := false
var _steps := 0
var _lingering: Tween

@onready var board: OrbBoard = %OrbBoard


func _ready() -> void:
	%Back.pressed.connect(back_pressed.emit)
	%Edit.pressed.connect(edit_pressed.emit)
	%Deal.pressed.connect(set_board.bind(""))
	%Solve.pressed.connect(_solve)
	board.orb_lifted.connect(_on_lifted.unbind(1))
	board.orbs_traded.connect(_on_traded.unbind(2))
	board.combo_cleared.connect(_on_combo_cleared.unbind(2))
	board.turn_played.connect(_on_turn_played)
	board.settled.connect(_on_settled)
	board.route_found.connect(_on_route_found)


func set_puzzle(new_text: String, min_run: int, grouping: int) -> void:
	board.min_run = min_run
	board.grouping = grouping
	set_board(new_text)


## Empty text deals a board of the same size as the last.
func set_board(new_text: String) -> void:
	if new_text:
		board.start_from_text(new_text, 0)
	elif text:
		board.start(text.find("/"), text.count("/") + 1, randi())
	else:
		board.start(GameRules.figures.orb_board.x, GameRules.figures.orb_board.y, randi())
	text = board.board_text()
	_route = []
	_is_solving = false
	_show_try(0, 0)
	%Best.number = 0
	_restart()
	board_changed.emit(text)


func _restart() -> void:
	if _lingering:
		_lingering.kill()
	board.start_from_text(text, 0)
	board.show_route(_route)
	board.input_enabled = not _is_solving
	board.drag_seconds = 0 if _route else drag_seconds
	%Solve.text = tr("Hide route") if _route else tr("Best route")


func _solve() -> void:
	_is_solving = _route.is_empty()
	_route = []
	if _is_solving and board.is_waiting() and board.input_enabled:
		board.input_enabled = false
		board.find_route()
	else:
		_restart()
	if _is_solving:
		%Solve.text = tr("Thinking...")


func _on_route_found(route: Array[Vector2i], combos: int) -> void:
	if not _is_solving or not board.is_waiting() or route.is_empty():
		return
	_is_solving = false
	if route.size() > 1:
		_route = route
		board.play_route(route)
		%Solve.text = tr("Hide route")
	else:
		board.input_enabled = true
		_show_try(combos, 0)
		%Solve.text = tr("No better route")


func _on_settled() -> void:
	if _is_solving:
		board.find_route()
	elif not board.input_enabled:
		_lingering = create_tween()
		_lingering.tween_callback(_restart).set_delay(LINGER_SECONDS)


func _on_lifted() -> void:
	_steps = 0


func _on_traded() -> void:
	_steps += 1
	_show_try(0, _steps)


func _on_turn_played(combos: Array[Dictionary]) -> void:
	# The solver's route is played with the input off, and sets no record.
	if board.input_enabled:
		%Best.number = maxi(%Best.number, combos.size())
	board.input_enabled = false


func _on_combo_cleared(number: int) -> void:
	_show_try(number, _steps)
	Motion.bump(%Combos)


func _show_try(combos: int, steps: int) -> void:
	%Combos.number = combos
	%Steps.number = steps
