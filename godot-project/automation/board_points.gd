class_name BoardPoints
## A board's cells and moves as seen from outside: in window pixels and in the rules' notation.


static func of_cell(board: GameBoard, cell: Vector2i) -> Vector2:
	return SyntheticInput.window_point(board, board.get_cell_center(cell))


## The `from` and `to` points and the `move` of a bot's choice; empty if there is no legal swap.
static func suggested_swap(board: GameBoard) -> Dictionary:
	var cells := board.suggest_swap()
	if cells.is_empty():
		return {}
	return {
		"from": of_cell(board, cells[0]),
		"to": of_cell(board, cells[1]),
		"move": move_name(cells[0], cells[1]),
	}


static func move_name(from: Vector2i, to: Vector2i) -> String:
	if from == to:
		return "tap:" + _cell_name(to)
	return "%s-%s" % [_cell_name(from), _cell_name(to)]


static func _cell_name(cell: Vector2i) -> String:
	return char(ord("a") + cell.x) + str(cell.y + 1)
