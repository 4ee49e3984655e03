extends GameCase
## A game outlasts the program.


func test_a_game_ended_in_a_cascade_goes_on_as_it_would_have() -> void:
	await launch_level(LONG)
	var swap: Dictionary = seen().swap
	await drag(point(swap.from), point(swap.to))
	await frames(3)
	assert_ne(board.phase, GameBoard.PHASE_PLAY)
	var snapshot := board.get_snapshot()
	await launch()
	assert_eq([where(), seen().level, board.get_snapshot()], ["level/goal_card", 1, snapshot])
	for text: String in ["Continue", "in 98 moves", str(9000000 - board.get_score())]:
		assert_has(texts_in(popups.top()), text)
	await press("Start")
	assert_eq([node("Limit").text, node("Score").text], ["98", str(board.get_score())])
	await make_a_move()
	assert_eq(board.get_moves_left(), 97)


func test_a_game_that_was_never_begun_comes_back_with_its_tip() -> void:
	for level: String in [LONG, TIMED]:
		use_levels(['tip = "Read me."\n' + level])
		await launch("--level 1")
		await launch()
		assert_eq([where(), "Restart" in seen().buttons], ["level/goal_card", false])
		assert_eq([node("Tip").text, node("Start").text], ["Read me.", "Start"])


func test_the_last_moves_and_seconds_are_still_urgent_after_a_restart() -> void:
	for level: String in [LONG.replace("= 99", "= 6"), TIMED.replace("= 12", "= 11")]:
		await launch_level(level)
		assert_eq(
			[node("Limit").theme_type_variation, node("Alarm").visible], [&"LimitLabel", false]
		)
		await make_a_move()
		await wait_until(node("Alarm").is_visible)
		await press("Pause")
		await launch()
		await press("Start")
		assert_eq(node("Limit").theme_type_variation, &"UrgentLimitLabel")
		assert_true(node("Alarm").visible)


func test_a_killed_process_leaves_its_game_and_its_boosters() -> void:
	var killed := await run_godot(["--fixed-fps", "60", "res://tests/game/doomed.tscn"])
	assert_ne(killed.code, 0)
	var last: Dictionary = JSON.parse_string(killed.stdout)
	assert_true(last.is_mid_move and last.score > 0, killed.stderr)
	var next := await run_godot(["--fixed-fps", "60", "--quit-after", "90", "--", "--probe"])
	var first: Dictionary = JSON.parse_string(next.stdout.trim_prefix("probe "))
	for key: String in ["level", "board", "score", "boosters"]:
		assert_eq(first[key], last[key], key)
	assert_eq([first.popup, first.boosters.hammer, next.stderr], ["goal_card", 1.0, ""])


func test_a_booster_and_its_effect_are_saved_together_even_if_it_never_shows() -> void:
	await launch_level(LONG)
	manager.use_booster("more_moves")
	manager.stop()
	await launch("--mode swap")
	assert_eq([board.get_moves_left(), manager.get_boosters().more_moves], [104, 0])


func test_a_loss_is_still_a_loss_after_a_restart_and_is_forgotten_once_left() -> void:
	await launch_level(HOPELESS)
	await press("Shuffle")
	await press("Use")
	await make_a_move()
	await launch()
	await wait_until(func() -> bool: return where() == "level/lost")
	await rest()
	assert_eq([manager.get_boosters().shuffle, "MoreMoves" in seen().buttons], [0, true])
	await press("Map")
	await press("Level1")
	assert_eq([seen().score, "Restart" in seen().buttons], [0, false])


func test_a_win_leaves_nothing_to_resume_and_pays_once() -> void:
	await launch_level(EASY)
	var swap: Dictionary = seen().swap
	await drag(point(swap.from), point(swap.to))
	await frames(3)
	await launch()
	assert_eq([where(), seen().stars["1"], manager.get_boosters().hammer], ["title", 2, 3])
	assert_false("snapshot" in FileAccess.get_file_as_string(SAVE_PATH))


func test_the_clock_is_saved_every_few_seconds_and_on_a_suspension() -> void:
	await launch_level(TIMED)
	await wait_until(func() -> bool: return board.get_seconds_left() == 8)
	await launch()
	assert_eq(board.get_seconds_left(), 9)
	await press("Start")
	await wait_until(func() -> bool: return board.get_seconds_left() == 7)
	game.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	await launch()
	assert_eq(board.get_seconds_left(), 7)


func test_a_game_left_for_the_map_waits_there_and_can_be_started_over() -> void:
	await launch_level(LONG)
	await make_a_move()
	for button: String in ["Pause", "Map", "Challenges", "Endless", "Close"]:
		await press(button)
	await launch()
	for button: String in ["Play", "Level1"]:
		await press(button)
	assert_eq(board.get_moves_left(), 98)
	await press("Restart")
	assert_eq([where(), board.get_moves_left()], ["level/goal_card", 99])


func test_a_level_or_a_seed_starts_anew() -> void:
	for flags: String in ["--level 1", "--seed 1"]:
		await launch_level(LONG)
		await make_a_move()
		await launch(flags)
		assert_eq(board.get_moves_left(), 99, flags)


func test_a_game_that_cannot_be_opened_costs_nothing_else() -> void:
	use_levels([EASY, LONG])
	for snapshot: String in ['"snapshot = 1"', '"snapshot = 2"', "[1, 2]"]:
		var kept := '[progress]\nopen_game="2"\n[stars]\ndata={1: 3}\n[boosters]\nundo=9\n'
		write_file(SAVE_PATH.get_file(), kept + "[games]\n2=%s\n" % snapshot)
		expect_error("the saved game cannot be opened")
		await launch()
		assert_has(texts_in(game), "Your unfinished game could not be opened.")
		await launch()
		assert_eq([where(), seen().stars["1"], manager.get_boosters().undo], ["title", 3, 9])


func test_a_snapshot_of_version_1_always_opens() -> void:
	await launch()
	var snapshot := FileAccess.get_file_as_string("res://tests/kit/saves/snapshot_1.toml")
	manager.save_manager.set_value("games", "1", snapshot)
	for button: String in ["Play", "Level1", "Start"]:
		await press(button)
	assert_eq([board.get_score(), board.get_moves_left()], [320, 4])
	assert_true(board.can_use_booster("undo"))
	await make_a_move()
	assert_eq(board.get_moves_left(), 3)
