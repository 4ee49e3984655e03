extends SceneTree
## Plays the roguelike example, and writes the run's replay and outcome into the project.

const Bot := preload("res://examples/rogue/rogue_bot.gd")


func _initialize() -> void:
	seed(1)
	var rogue: Control = (load("res://examples/rogue/rogue.tscn") as PackedScene).instantiate()
	root.add_child(rogue)
	await process_frame
	var board: GameBoard = rogue.board
	board.animation_speed = 20.0
	await Bot.play(rogue, 1)
	FileAccess.open("res://run.toml", FileAccess.WRITE).store_string(board.get_replay())
	var rows := board.board_text().split("\n")
	print(JSON.stringify({"board": rows, "score": board.get_score(), "status": board.get_status()}))
	quit()
