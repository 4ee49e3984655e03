extends GameCase
## Run as a process of its own: plays a hammer and a move, prints what it sees in the middle of the
## cascade, and is killed.


func _ready() -> void:
	assert(CHILD_HOME.get_file() in OS.get_user_data_dir(), "only `run_godot` may start this")
	save_path = "user://match3_save.cfg"
	await frames()
	get_window().size = Vector2i(512, 640)
	await launch("--level 2 --seed 1")
	await press("Start")
	await press("Hammer")
	await click(cell(3, 3))
	await rest()
	var swap: Dictionary = seen().swap
	await drag(point(swap.from), point(swap.to))
	await wait_for(board.round_scored)
	print(JSON.stringify(seen().merged({"is_mid_move": board.phase != GameBoard.PHASE_PLAY})))
	OS.kill(OS.get_process_id())
