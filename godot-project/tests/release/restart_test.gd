extends ReleaseCase
## Progress survives a restart. It uses the save of the game itself, in which the command then has
## a new process find the stars.


func test_a_win_in_each_mode_and_a_game_in_progress_are_kept():
	save_path = Engine.get_meta(&"exports_save", SAVE_PATH)
	for mode in ["swap", "orbs", "blocks"]:
		await launch("--mode %s --level 1 --seed 1" % mode)
		await press("Start")
		await play_until()
	await launch("--level 2 --seed 1")
	await press("Start")
	await make_a_move()
	var left_at := board.board_text()

	await launch()
	assert_eq([manager.level, board.board_text()], [2, left_at])
	await follow("Start Pause Map")
	assert_true(manager.get_stars(1) > 0)
	for way in ["Back Orbs", "Back Blocks"]:
		await follow(way)
		assert_true("Stage2" in seen().buttons and "Stage3" not in seen().buttons, way)
