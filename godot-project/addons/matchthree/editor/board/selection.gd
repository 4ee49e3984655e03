@tool
extends MenuButton
## The selected cells of the board, and the menu and the keys for what can be done to them.

## Cells have been selected by another way than the tool.
signal made

const M3BoardView := preload("board_view.gd")
const Native := preload("../native.gd")
const Axis := preload("../records.gd").Axis  # gdlint: ignore=constant-name
const M3Shelf := preload("../files/shelf.gd")
const ARROWS: Dictionary[StringName, Vector2i] = {
	&"ui_left": Vector2i.LEFT,
	&"ui_right": Vector2i.RIGHT,
	&"ui_up": Vector2i.UP,
	&"ui_down": Vector2i.DOWN
}

var _shelf: M3Shelf
var _view: M3BoardView
## For each item of the menu: its title, its work, its key, and whether it needs a selection.
var _commands: Array[Array] = [
	["Select All", _select_all, &"ui_text_select_all", false],
	["Cut", _cut, &"ui_cut", true],
	["Copy", _copy, &"ui_copy", true],
	["Paste", _paste, &"ui_paste", false],
	["Clear", _clear, &"ui_text_delete", true],
	["Insert Rows Above", _splice.bind(Axis.TOP_BOTTOM, 1), &"", true],
	["Insert Columns to the Left", _splice.bind(Axis.LEFT_RIGHT, 1), &"", true],
	["Delete Rows", _splice.bind(Axis.TOP_BOTTOM, -1), &"", true],
	["Delete Columns", _splice.bind(Axis.LEFT_RIGHT, -1), &"", true],
]
## What was copied: its cells, its level's file and its library.
var _clip := []
## Cells that are moved on and on start from one board, so that they wipe out nothing on their way.
## These are that board, the cells, the edit that moves them, how far, and the board that this gave.
var _ground := PackedByteArray()
var _lifted := Rect2i()
var _lay: Callable
var _by := Vector2i.ZERO
var _laid := PackedByteArray()
var _is_dragging := false
var _dragged := Vector2i.ZERO


func _init(shelf: M3Shelf, view: M3BoardView) -> void:
	_shelf = shelf
	_view = view
	text = "Cells"
	tooltip_text = "Copy, paste, insert or delete the selected cells"
	flat = false
	theme_type_variation = &"FlatMenuButton"
	for command: Array in _commands:
		get_popup().add_item(command[0])
	get_popup().index_pressed.connect(func(index: int) -> void: _commands[index][1].call())
	about_to_popup.connect(_offer)
	view.gui_input.connect(_take_key)


func cells() -> Array[Vector2i]:
	var all: Array[Vector2i] = []
	for y: int in range(_view.selection.position.y, _view.selection.end.y):
		for x: int in range(_view.selection.position.x, _view.selection.end.x):
			all.append(Vector2i(x, y))
	return all


func drop() -> void:
	_view.selection = Rect2i()
	_laid = PackedByteArray()


## Cuts it down to the board that is shown.
func fit() -> void:
	_view.selection = _view.selection.intersection(_whole())


## Follows a stroke of the tool. Gives the level as it would be then.
func follow(stroke: Array[Vector2i]) -> Native.M3Outcome:
	if stroke.size() == 1:
		_is_dragging = _view.selection.has_point(stroke[0])
		if _is_dragging:
			_lift()
	if _is_dragging:
		_dragged = stroke[-1] - stroke[0]
		return _moved(_by + _dragged)
	drop()
	_view.selection = Rect2i(stroke[0], Vector2i.ONE).merge(Rect2i(stroke[-1], Vector2i.ONE))
	var same := Native.M3Outcome.new()
	same.file = _shelf.current.file
	return same


func finish() -> void:
	if _is_dragging:
		_move("Move Cells", _by + _dragged)


func _take_key(event: InputEvent) -> void:
	if event is not InputEventKey or _view.board.is_empty() or _view.is_stroking():
		return
	var has_cells := _view.selection.has_area()
	for command: Array in _commands:
		if command[2] and event.is_action_pressed(command[2], false, true):
			_view.accept_event()
			if has_cells or not command[3]:
				command[1].call()
	for arrow: StringName in ARROWS:
		if has_cells and event.is_action_pressed(arrow, true, true):
			_view.accept_event()
			_lift()
			if _whole().intersects(Rect2i(_lifted.position + _by + ARROWS[arrow], _lifted.size)):
				_move("Move Cells", _by + ARROWS[arrow])
	if has_cells and event.is_action_pressed(&"ui_cancel"):
		drop()


func _offer() -> void:
	for index: int in _commands.size():
		var lacks_clip: bool = _commands[index][0] == "Paste" and _clip.is_empty()
		get_popup().set_item_disabled(
			index, lacks_clip or (_commands[index][3] and not _view.selection.has_area())
		)


func _whole() -> Rect2i:
	return Rect2i(Vector2i.ZERO, _view.board.get("size", Vector2i.ZERO))


func _select_all() -> void:
	drop()
	made.emit()
	_view.selection = _whole()


func _copy() -> void:
	_clip = [_view.selection, _shelf.current.file, _shelf.library.definitions]


func _cut() -> void:
	_copy()
	_clear()


func _clear() -> void:
	_apply("Clear Cells", Native.clear_cells.bind(_view.selection))


## At the selection's corner, or else where the cells were as far as there is room.
func _paste() -> void:
	if _clip.is_empty():
		return
	_ground = _shelf.current.file
	_lifted = _clip[0]
	_lay = Native.paste.bindv(_clip)
	var corner := _lifted.position.min(_whole().end - _lifted.size).maxi(0)
	corner = _view.selection.position if _view.selection.has_area() else corner
	made.emit()
	_move("Paste Cells", corner - _lifted.position)


func _splice(axis: Axis, direction: int) -> void:
	var lines := _view.selection
	drop()
	_apply(
		"Change Size",
		Native.splice_lines.bind(axis, lines.position[axis], lines.size[axis] * direction)
	)


func _apply(action: String, edit: Callable) -> void:
	_shelf.apply(action, edit.call(_shelf.current.file, _shelf.library.definitions))


func _lift() -> void:
	if _shelf.current.file != _laid:
		_ground = _shelf.current.file
		_lifted = _view.selection
		_lay = Native.move_cells.bind(_lifted)
		_by = Vector2i.ZERO


func _moved(by: Vector2i) -> Native.M3Outcome:
	_view.selection = Rect2i(_lifted.position + by, _lifted.size).intersection(_whole())
	return _lay.call(_ground, _shelf.library.definitions, by)


func _move(action: String, by: Vector2i) -> void:
	var outcome := _moved(by)
	_by = by
	_laid = outcome.file
	_shelf.apply(action, outcome)
