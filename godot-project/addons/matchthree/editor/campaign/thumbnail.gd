@tool
extends RefCounted
## Draws a level's board small.

const Marks := preload("../board/marks.gd")
const Native := preload("../native.gd")

var _board: Dictionary
var _cells: Array[Vector2i] = []


func _init(file: PackedByteArray, library: RefCounted) -> void:
	_board = Native.describe(file, library).get("board", {})
	for cell: Vector2i in _board.get("cells", {}):
		if _board.cells[cell].brushes.all(func(it: Dictionary) -> bool: return it.id != "hole"):
			_cells.append(cell)
	_board.erase("cells")


func draw(on: Control, area: Rect2, tile_colors: PackedColorArray) -> void:
	if _board.is_empty():
		return
	var room := area.size / Vector2(_board.size)
	var side := Vector2.ONE * maxf(floorf(minf(room.x, room.y)), 1)
	var corner := (area.get_center() - Vector2(_board.size) * side / 2).floor()
	for cell: Vector2i in _cells:
		on.draw_rect(Rect2(corner + Vector2(cell) * side, side), tile_colors[(cell.x + cell.y) % 2])
	Marks.patches(on, Rect2(corner, side), _board.patches)
