extends BoardCase

var manager: GameManager


func before_each():
	super()
	for number in [1, 2, 7]:
		write_file(
			"levels/%03d.toml" % number, "stars = [10, 20, 90000]\n" + SMALL.replace("9000", "50")
		)
	write_file("levels/order.txt", "1\n7\n2\n")
	manager = add(GameManager.new())
	manager.levels_dir = "user://levels"
	manager.board = board


func begin_winning(number: int):
	assert_eq(manager.start_level(number), OK)
	await wait_for(board.settled)
	board.try_swap(LEGAL_FROM, LEGAL_TO)


func test_it_plays_the_campaign_with_nothing_set():
	var bare: GameManager = add(GameManager.new())
	assert_eq(bare.start_level(1), OK)
	await wait_for(bare.board.settled)
	assert_eq(
		[bare.level, bare.board.phase, bare.board.size],
		[1, GameBoard.PHASE_PLAY, Vector2(512, 640)]
	)


func test_levels_and_their_order_are_found_as_windows_saves_them():
	for file in ["001.toml", "002.TOML", "1.toml"]:
		write_file("关卡/" + file, SMALL)
	var order := FileAccess.open("user://关卡/order.txt", FileAccess.WRITE)
	order.store_buffer(PackedByteArray([0xFF, 0xFE]) + "2\r\n1\r\n".to_utf16_buffer())
	order.close()
	expect_error("关卡/1.toml: level 1 is user://关卡/001.toml already")
	manager.levels_dir = "user://关卡"
	assert_eq(manager.get_levels(), [2, 1])
	assert_eq(manager.start_level(2), OK)


func test_an_unfinished_game_of_a_newer_version_is_kept():
	manager.start_level(1)
	for snapshot in ["snapshot = 99", "snapshot = 1"]:
		manager.save_manager.set_value("games", "7", snapshot)
		expect_error("cannot be opened")
		assert_eq(manager.resume("7"), ERR_PARSE_ERROR)
		assert_eq(manager.save_manager.get_value("games", "7", "") != "", snapshot.ends_with("99"))


func test_a_win_is_saved_before_it_has_played_out():
	await begin_winning(1)
	await frames(2)
	var saved: Dictionary = add(SaveManager.new()).load_game()
	assert_eq([saved.stars, saved.current_level, saved.max_unlocked], [{1: 2}, 7, 7])
	assert_eq(await wait_for(manager.level_won), [2, 50 + board.get_bonus()])
	assert_eq(manager.get_best_score(1), manager.score)
	assert_eq([manager.is_unlocked(7), manager.is_unlocked(2)], [true, false])


func test_a_win_is_saved_if_the_game_is_left_at_once():
	await begin_winning(1)
	manager.stop()
	await frames(3)
	assert_eq([manager.get_stars(1), manager.level, visible_nodes("Piece")], [2, 0, []])


func test_other_games_on_the_board_are_not_saved():
	manager.start_level(1)
	await start(SMALL.replace("9000", "50"))
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	assert_eq(manager.get_stars(1), 0)
	manager.save_manager.clear_save()
	manager.saves_progress = false
	await begin_winning(1)
	await wait_for(manager.level_won)
	assert_eq(DirAccess.get_files_at("user://"), [])


func test_next_follows_the_order_of_play_also_from_a_handler():
	manager.level_won.connect(func(_stars, _score): manager.next_level())
	await begin_winning(1)
	assert_eq(await wait_for(manager.level_started), [7])
	manager.next_level()
	assert_eq(
		[manager.get_levels(), manager.level, manager.has_next_level()], [[1, 7, 2], 2, false]
	)


func test_the_hud_hears_score_combo_moves_and_the_loss():
	manager.start_file(write_file("short.toml", SMALL.replace("moves = 9", "moves = 1")))
	var heard := [manager.score_changed, manager.combo_changed, manager.moves_changed].map(record)
	await wait_for(board.settled)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	assert_eq((await wait_for(manager.goals_changed))[0][0].progress, 50)
	assert_eq(await wait_for(manager.level_lost), ["out_of_moves"])
	assert_eq(heard, [[[0], [50]], [[1], [0]], [[1], [0]]])
	assert_eq(manager.restart(), OK)
	assert_eq([manager.score, board.get_moves_left()], [0, 1])


func test_pause_holds_the_board_still():
	manager.start_level(1)
	await wait_for(board.settled)
	manager.paused = true
	await drag(point(LEGAL_FROM), point(LEGAL_TO))
	assert_false(board.try_swap(LEGAL_FROM, LEGAL_TO))
	manager.paused = false
	assert_true(board.try_swap(LEGAL_FROM, LEGAL_TO))
	await frames(3)
	manager.paused = true
	var place := board.get_piece_at(LEGAL_TO).position
	await frames(60)
	assert_eq(board.get_piece_at(LEGAL_TO).position, place)
	manager.restart()
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_a_missing_or_bad_level_changes_nothing():
	manager.start_level(1)
	for number in [0, -1, 3, 1 << 40]:
		expect_error("there is no level %d" % number)
		assert_eq(manager.start_level(number), ERR_DOES_NOT_EXIST)
	write_file("levels/002.toml", "moves = 0\n" + SMALL.trim_prefix("moves = 9"))
	expect_error("user://levels/002.toml:1:")
	assert_eq(manager.start_level(2), ERR_PARSE_ERROR)
	assert_has(manager.get_level_error(), "moves")
	assert_eq(manager.level, 1)


func test_a_save_that_another_manager_has_changed_is_read_again():
	var other: SaveManager = add(SaveManager.new())
	for stars in [1, 2]:
		other.set_value("stars", "data", {7: stars})
		assert_eq(manager.get_stars(7), stars)
	manager.save_manager.get_value("stars", "data", {})[7] = 3
	assert_eq(manager.get_stars(7), 2)
	other.clear_save()
	assert_eq(manager.get_stars(7), 0)
