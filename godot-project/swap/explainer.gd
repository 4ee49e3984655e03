class_name Explainer
extends Control
## Explains what is in a cell of the board, after a long press, a right click or `explain`.
##
## A press that goes on to a drag still swaps. One that is lifted under its bubble does nothing.

@export var board: GameBoard
@export var hold_seconds := 0.5
## How far a held finger may stray, in cells. It is less than the drag that swaps.
@export var slack := 0.3

## The press that is being held, in the board's coordinates.
var _press: InputEvent
var _held_seconds := 0.0

@onready var _bubble: HelpBubble = $Bubble


func _ready() -> void:
	board.gui_input.connect(_on_board_input)
	board.input_played.connect(_dismiss.unbind(1))
	for changed: Signal in [board.started, board.resized, board.hidden, board.focus_exited]:
		changed.connect(_dismiss)
	_bubble.gui_input.connect(_on_bubble_input)
	_dismiss()


func _process(delta: float) -> void:
	# While pieces move, the board's state is ahead of what the finger is on.
	_held_seconds = _held_seconds + delta if board.phase == GameBoard.PHASE_PLAY else 0.0
	if _held_seconds >= hold_seconds:
		set_process(false)
		_explain(_cell_at(_press.position))


func _input(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if _is_lift(event):
		if _bubble.visible:
			# The board hears this first, and so sees no tap to fire, strike or swap by.
			var cancel: InputEvent = _press.duplicate()
			cancel.canceled = true
			board.gui_input.emit(cancel)
		_let_go()
	elif _bubble.visible and event.is_pressed() and not event.is_echo():
		if _is_pointer(event) and _bubble.get_global_rect().has_point(event.position):
			return
		if event.is_action(&"ui_cancel") or event.is_action(&"explain"):
			get_viewport().set_input_as_handled()
		_dismiss()


func _on_board_input(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var click := event as InputEventMouseButton
	if event.is_action_pressed(&"explain"):
		board.grab_focus()
		_explain(board.cursor_cell)
	elif click and click.button_index != MOUSE_BUTTON_LEFT:
		if click.pressed and click.button_index == MOUSE_BUTTON_RIGHT:
			_explain(_cell_at(click.position))
	elif _is_pointer(event) and event.is_pressed():
		_press = event
		_held_seconds = 0.0
		set_process(true)
	elif _press and (event is InputEventMouseMotion or event is InputEventScreenDrag):
		var stray: Vector2 = (event.position - _press.position).abs()
		if maxf(stray.x, stray.y) > slack * board.get_cell_size():
			_dismiss()


## It stays until the tap on it ends, or that would reach the cell behind it.
func _on_bubble_input(event: InputEvent) -> void:
	if (
		_is_pointer(event)
		and event.is_released()
		and event.device != InputEvent.DEVICE_ID_EMULATION
	):
		_dismiss()


func _explain(cell: Vector2i) -> void:
	if board.phase != GameBoard.PHASE_PLAY:
		return
	var level := board.get_level_info()
	if Rect2i(0, 0, level.columns, level.rows).has_point(cell):
		var entries := HelpPages.new().of_cell(board.get_cell_info(cell), level)
		var square := Rect2(board.get_cell_center(cell), Vector2.ZERO)
		var from_board := get_global_transform().affine_inverse() * board.get_global_transform()
		_bubble.present(entries, from_board * square.grow(board.get_cell_size() / 2.0))


func _cell_at(point: Vector2) -> Vector2i:
	if board.get_status().is_empty():
		return -Vector2i.ONE
	return ((point - board.get_cell_center(Vector2i.ZERO)) / board.get_cell_size()).round()


func _is_pointer(event: InputEvent) -> bool:
	return event is InputEventMouseButton or event is InputEventScreenTouch


func _is_lift(event: InputEvent) -> bool:
	if _press == null or event.is_pressed() or event.get_class() != _press.get_class():
		return false
	var source := &"index" if event is InputEventScreenTouch else &"button_index"
	return event.get(source) == _press.get(source)


func _dismiss() -> void:
	_bubble.hide()
	_let_go()


func _let_go() -> void:
	_press = null
	set_process(false)
