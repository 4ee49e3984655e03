extends GameCase
## Two processes on one save.

const OtherCopy := preload("other_copy.gd")


func test_no_write_is_lost_and_no_read_is_false_while_another_process_writes() -> void:
	var saves: SaveManager = add(SaveManager.new())
	saves.save_path = SAVE_PATH
	var other := {}
	var run := func() -> void: other.merge(await _run_other("write"))
	run.call()
	var written := 0
	var overlaps := 0
	while other.is_empty():
		var until := Time.get_ticks_msec() + 50
		while Time.get_ticks_msec() < until and saves.get_value("theirs", "0", -1) == 0:
			assert_eq(saves.set_value("ours", str(written), written), OK)
			written += 1
			overlaps += int(saves.get_value("theirs", str(OtherCopy.WRITES - 1), -1) < 0)
		await frames()
	assert_eq([other.code, other.stderr], [0, ""])
	var file := ConfigFile.new()
	file.load(SAVE_PATH)
	assert_eq(file.get_section_keys("theirs").size(), OtherCopy.WRITES)
	assert_eq(file.get_section_keys("ours").size(), written)
	assert_true(overlaps > 0, "the two wrote at the same time")


func test_an_idle_copy_undoes_nothing_and_catches_up_when_the_player_returns() -> void:
	await _begin_endless()
	var score := int((await _run_other("5")).stdout)
	var saved := FileAccess.get_file_as_string(SAVE_PATH)
	game.get_node("%SystemEvents").suspended.emit()
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), saved)
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_IN)
	await rest()
	assert_eq([where(), board.get_score()], ["level/goal_card", score])
	assert_has(texts_in(game), "This game has gone on in another window.")


func test_a_move_in_a_stale_game_does_not_replace_the_longer_one() -> void:
	await _begin_endless()
	var score := int((await _run_other("5")).stdout)
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	manager.stop()
	await launch()
	assert_eq([manager.resume("endless"), board.get_score()], [OK, score])


func test_an_idle_copy_brings_back_nothing_that_another_has_cleared() -> void:
	await _begin_endless()
	var other: SaveManager = add(SaveManager.new())
	other.save_path = SAVE_PATH
	other.clear_save()
	game.get_node("%SystemEvents").suspended.emit()
	await follow("Pause Map")
	assert_eq(manager.get_challenge_record("endless").best_score, 0)
	assert_eq(manager.resume("endless"), ERR_DOES_NOT_EXIST)


func _begin_endless() -> void:
	await launch()
	await follow("Play Challenges Endless Start")
	await make_a_move()


func _run_other(task: String) -> Dictionary:
	var script := ["--fixed-fps", "60", "--script", "res://tests/game/other_copy.gd", "--"]
	return await run_godot(script + [ProjectSettings.globalize_path(SAVE_PATH), task])
