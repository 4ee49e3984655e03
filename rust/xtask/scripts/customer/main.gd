extends Control
## Makes a move on a board on which nothing was set, then plays a level of this project's own with
## the mouse, and prints the result.

@onready var _board: GameBoard = $GameBoard


func _ready() -> void:
	await _board.settled
	await _play_a_move()
	if _board.get_score() == 0 or _board.start_from_file("res://puzzles/first.toml", 1) != OK:
		printerr("ERROR: the board gave no game")
		get_tree().quit(1)
		return
	await _board.settled
	var played: PackedStringArray = []
	_board.input_played.connect(func(move: String) -> void: played.append(move))
	while _board.get_status() == "playing":
		await _play_a_move()
	var result := {
		"played": " ".join(played),
		"board": _board.board_text().split("\n"),
		"score": _board.get_score(),
		"status": _board.get_status(),
	}
	print(JSON.stringify(result))
	get_tree().quit()


func _play_a_move() -> void:
	for cell: Vector2i in _board.suggest_swap():
		_click(_board.get_global_transform() * _board.get_cell_center(cell))
	await _board.settled


func _click(point: Vector2) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.position = point
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		get_viewport().push_input(event, true)
