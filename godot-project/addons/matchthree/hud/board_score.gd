class_name BoardScore
# With a relative path, Godot's Create New Node does not offer this class.
extends "res://addons/matchthree/hud/counting_label.gd"
## The score of a [GameBoard], which counts up as the points are shown.

const Parts := preload("parts.gd")

## The board to follow.
@export var board: GameBoard:
	set(value):
		Parts.rewire(board, value, {&"started": refresh, &"score_changed": follow})
		board = value
		if is_node_ready():
			refresh()


func _ready() -> void:
	refresh()


## Shows the game as it is now. That happens by itself when the board has started one.
func refresh() -> void:
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	jump_to(board.get_score() if board else 0)
