extends GameCase
## Saved replays are listed, watched, copied and deleted inside the game.


func test_a_phone_lists_watches_and_copies_a_replay_of_swap_mode() -> void:
	device.features = ["mobile"]
	await launch_level('name = "First Berries"\n' + EASY)
	await make_a_move()
	var played := [board.get_replay(), board.board_text()]
	await press("SaveReplay")
	assert_has(texts_in(game), "Find it in the title's settings, under More.")
	await launch()
	await follow("Settings More Replays Copy")
	assert_has(seen().texts, "First Berries")
	await press("Watch")
	await wait_until(func() -> bool: return where() == "level/replay_over")
	assert_eq([device.clipboard, board.board_text()], played)


func test_a_replay_of_blocks_mode_is_watched_from_the_map() -> void:
	await launch("--mode blocks --seed 1")
	await frames(100)
	var well: BlockWell = node("Well")
	while popups.top() == null:
		await press_key(KEY_SPACE)
	await rest()
	var score := well.get_score()
	await press("SaveReplay")
	await launch()
	await follow("Play Settings More Replays")
	assert_has(seen().texts, "Fruit Stack")
	await press("Watch")
	assert_eq([where(), score > 0], ["blocks", true])
	well = node("Well")
	await wait_until(func() -> bool: return well.get_score() == score)


func test_many_replays_have_pages_and_deleting_one_asks_first() -> void:
	await launch_level(LONG)
	for number: int in ReplaysPopup.PAGE_LENGTH + 1:
		write_file("replays/%d.toml" % number, board.get_replay())
	await follow("Pause Map Settings More Replays")
	assert_eq(node("Rows").get_child_count(), ReplaysPopup.PAGE_LENGTH)
	await follow("Next Delete Keep")
	assert_eq([node("Rows").get_child_count(), _files().size()], [1, 6])
	await follow("Delete Erase")
	assert_eq([where(), _files().size(), "Next" in buttons()], ["map/replays", 5, false])
	for _rest: int in ReplaysPopup.PAGE_LENGTH:
		await follow("Delete Erase")
	assert_eq([_files().size(), node("Empty").visible], [0, true])


func test_a_damaged_replay_is_listed_and_explained() -> void:
	write_file("replays/broken.toml", "replay = 1\nmode = 7")
	await launch()
	expect_error("broken.toml")
	await follow("Settings More Replays")
	assert_false("Copy" in buttons())
	expect_error("broken.toml")
	await press("Watch")
	assert_has(node("Problems").text, "broken.toml:2")
	await press("Map")
	assert_eq(where(), "title/replays")


func _files() -> PackedStringArray:
	return DirAccess.get_files_at(ReplayKeeper.FOLDER)
