class_name Glints
extends Control
## Rings that close in on some cells of the board that it is a child of, once that has settled.

signal shown

const SECONDS := 0.9
const COLOR := Color("fff3a0")
## Radii, in cells.
const WIDEST := 1.5
const NARROWEST := 0.55

## Those that wait for the board.
var cells: Array[Vector2i] = []

var _ringed: Array[Vector2i] = []
var _closed := 1.0

@onready var _board: GameBoard = get_parent()


func _ready() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	_board.settled.connect(_show)


func _draw() -> void:
	var near := 1.0 if Motion.reduced else ease(minf(_closed * 2.0, 1.0), 0.4)
	var color := Color(COLOR, minf(1.0, (1.0 - _closed) * 3.0))
	for cell: Vector2i in _ringed if _closed < 1.0 and _board.get_status() else []:
		var radius := _board.get_cell_size() * lerpf(WIDEST, NARROWEST, near)
		draw_circle(_board.get_cell_center(cell), radius, Color(color, color.a * 0.25))
		draw_circle(_board.get_cell_center(cell), radius, color, false, 5.0, true)


## Waits with the cells that have become specials since the board's text was [param before].
func mark_new_specials(before: String) -> void:
	var old_rows := before.split("\n")
	var rows := _board.board_text().split("\n")
	for row: int in rows.size():
		var old := old_rows[row].split(" ", false)
		var tokens := rows[row].split(" ", false)
		for column: int in tokens.size():
			var token := tokens[column]
			var is_plain := token.length() == 1 and token != token.to_lower()
			if token != old[column] and not is_plain:
				cells.append(Vector2i(column, row))


func forget() -> void:
	cells = []
	_ringed = []
	queue_redraw()


func _show() -> void:
	if cells:
		_ringed = cells
		cells = []
		move_to_front()
		create_tween().tween_method(_close, 0.0, 1.0, SECONDS)
		shown.emit()


func _close(share: float) -> void:
	_closed = share
	queue_redraw()
