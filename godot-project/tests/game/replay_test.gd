extends GameCase
## Saving a game of swap mode as a file, and watching it.


func test_a_saved_replay_shows_the_same_game_and_saves_nothing() -> void:
	await launch_level(EASY)
	await press("Shuffle")
	await press("Use")
	await make_a_move()
	var played := [board.board_text(), board.get_score()]
	var path := await _save_replay()
	assert_has(texts_in(game), ProjectSettings.globalize_path(path))
	manager.save_manager.clear_save()
	await launch("--replay " + path)
	for _showing: int in 2:
		await wait_until(func() -> bool: return where() == "level/replay_over")
		await rest()
		assert_eq([board.board_text(), board.get_score()], played)
		assert_has(texts_in(popups.top()), "The game was won.")
		await press("Again")
	assert_false(FileAccess.file_exists(SAVE_PATH))


func test_a_replay_has_the_hud_can_be_paused_and_takes_no_swap() -> void:
	await launch_level(LONG)
	await make_a_move()
	await make_a_move()
	await press("Pause")
	await launch("--replay " + await _save_replay(), false)
	await frames(30)
	assert_eq(seen().buttons.keys(), ["Pause"])
	await press("Pause")
	assert_eq([where(), "SaveReplay" in seen().buttons], ["level/pause", false])
	await press("Resume")
	assert_eq([where(), node("Outcome").text], ["level/replay_over", "The game was not finished."])
	assert_has(texts_in(game.get_node("%Level").hud), "97")


func test_a_page_downloads_the_replay_of_a_loss() -> void:
	device.features = ["web"]
	await launch_level(HOPELESS)
	await make_a_move()
	await press("SaveReplay")
	assert_eq(device.downloads.values(), [board.get_replay()])
	assert_has(texts_in(game), "The replay is in your downloads.")


func test_a_replay_that_cannot_be_written_says_so() -> void:
	write_file("replays", "in the folder's way")
	await launch_level(LONG)
	await press("Pause")
	await press("SaveReplay")
	assert_has(texts_in(game), "The replay could not be saved.")


func _save_replay() -> String:
	await press("SaveReplay")
	var files := DirAccess.get_files_at("user://replays")
	assert_eq(files.size(), 1)
	return "user://replays".path_join(files[0])


func test_autoplay_refuses_a_replay_of_swap_mode() -> void:
	await launch_level(LONG)
	var path := ProjectSettings.globalize_path(write_file("game.toml", board.get_replay()))
	var run := await run_godot(["--", "--autoplay", "--replay", path])
	assert_eq(run.code, 2)
	assert_has(run.stderr, "--autoplay cannot play a replay of swap mode")
