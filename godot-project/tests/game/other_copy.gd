extends SceneTree
## A second process on the save that `two_copies_test.gd` names. It writes, or plays on.

const WRITES := 150


func _initialize():
	var arguments := OS.get_cmdline_user_args()
	var saves := SaveManager.new()
	saves.save_path = arguments[0]
	root.add_child(saves)
	await process_frame
	if arguments[1] == "write":
		for number in WRITES:
			saves.set_value("theirs", str(number), number)
	else:
		await _play_endless(saves, int(arguments[1]))
	quit()


func _play_endless(saves: SaveManager, moves: int):
	var manager := GameManager.new()
	manager.save_manager = saves
	root.add_child(manager)
	manager.resume("endless")
	manager.board.animation_speed = 50.0
	manager.board.sound_enabled = false
	await manager.board.settled
	for move in moves:
		var swap := manager.board.suggest_swap()
		manager.board.try_swap(swap[0], swap[1])
		await manager.board.settled
	print(manager.board.get_score())
