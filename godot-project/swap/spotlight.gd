class_name Spotlight
extends Control
## Dims the board that it is a child of, but for some cells.

const SHADE := Color(0.05, 0.03, 0.15, 0.62)

## With none, nothing is dimmed.
var cells: Array = []:
	set(value):
		cells = value
		visible = not cells.is_empty()
		move_to_front()
		queue_redraw()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	set_anchors_preset(PRESET_FULL_RECT)
	hide()


func _draw() -> void:
	var board := get_parent() as GameBoard
	var rows := board.board_text().split("\n")
	var extent := Vector2.ONE * board.get_cell_size()
	for row: int in rows.size():
		var tokens := rows[row].split(" ")
		for column: int in tokens.size():
			var cell := Vector2i(column, row)
			if tokens[column] != "#" and cell not in cells:
				draw_rect(Rect2(board.get_cell_center(cell) - extent / 2.0, extent), SHADE)
