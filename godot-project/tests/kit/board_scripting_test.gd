extends BoardCase
## What a script can do with a game: edit it, hear it, and ask bots about it.

const ROW: Array[Vector2i] = [
	Vector2i(0, 3), Vector2i(1, 3), Vector2i(2, 3), Vector2i(3, 3), Vector2i(4, 3)
]


func test_hit_cells_clears_and_scores_at_no_cost():
	await start(SMALL)
	var cleared := record(board.piece_cleared)
	assert_true(board.hit_cells(ROW))
	await wait_for(board.settled)
	assert_eq(board.board_text(), "_ _ _ _ _\nO P O P G\nR R P R B\nO P G Y B")
	assert_eq([board.get_score(), board.get_moves_left(), cleared.size()], [100, 9, 5])
	assert_screen_equals_state()


func test_set_cells_changes_pieces_at_once_and_runs_clear():
	await start(SMALL)
	var runs := record(board.run_matched)
	assert_true(board.set_cells([Vector2i(4, 0)], "B"))
	await wait_for(board.settled)
	assert_eq(runs, [[[Vector2i(4, 0), Vector2i(4, 1), Vector2i(4, 2)], 4]])
	assert_true(board.set_cells([Vector2i(0, 0), Vector2i(3, 3)], "@"))
	assert_eq(board.get_cell_info(Vector2i(3, 3)).token, "@")
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_a_set_piece_takes_the_countdown_away():
	await start("countdowns.a1 = 5\n" + SMALL)
	board.set_cells([Vector2i.ZERO], "B")
	await wait_for(board.settled)
	assert_eq(board.get_cell_info(Vector2i.ZERO).countdown, -1)
	assert_screen_equals_state()


func test_edits_during_a_move_wait_and_keep_their_order():
	await start(open_level(6, 6))
	var inputs := record(board.input_played)
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	var before := board.board_text()
	board.set_cells([Vector2i.ZERO], "@")
	board.hit_cells([Vector2i.ZERO, Vector2i.ONE])
	assert_eq(board.board_text(), before)
	await board.settled
	swap = board.suggest_swap()
	assert_false(board.try_swap(swap[0], swap[1]), "a swap cannot jump the queue")
	await wait_for(board.special_fired)
	await wait_for(board.settled)
	assert_eq(inputs.slice(1), [["set:a1=@"], ["hit:a1+b2"]])
	assert_screen_equals_state()


func test_an_edit_that_changes_nothing_still_settles():
	await start(SMALL)
	assert_false(board.hit_cells([]))
	await wait_for(board.settled, 3)
	assert_eq(board.get_score(), 0)


func test_an_edit_that_comes_too_late_does_not_bar_a_rescue():
	await start(SMALL.replace("moves = 9", "seconds = 1"))
	await frames(50)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	board.hit_cells(ROW)
	await wait_for(board.game_ended)
	assert_eq(board.get_score(), 50)
	assert_true(board.use_booster("more_moves"))


func test_edits_survive_snapshots_and_replays():
	await start(open_level(7, 5))
	board.set_cells([Vector2i(3, 3)], "G*")
	board.hit_cells(ROW)
	await wait_for(board.special_fired)
	var state := [board.board_text(), board.get_score()]
	var replay := write_file("edits.toml", board.get_replay())
	var other := add_board()
	assert_eq(other.restore_snapshot(board.get_snapshot()), OK)
	assert_eq([other.board_text(), other.get_score()], state)
	assert_eq(other.watch_replay(replay), OK)
	await wait_for(other.settled)
	assert_eq([other.board_text(), other.get_score()], state)


func test_cells_may_come_in_an_untyped_array():
	await start(SMALL)
	var cells := [Vector2i.ZERO]
	assert_true(board.set_cells(cells, "@"))
	assert_eq(board.get_cell_info(Vector2i.ZERO).token, "@")
	assert_true(board.hit_cells(ROW.map(func(cell): return cell)))
	for stranger in [Vector2.ONE, "a1", null]:
		cells = [Vector2i.ONE, stranger]
		expect_error("is not a cell; write a Vector2i")
		assert_false(board.hit_cells(cells))


func test_bad_edits_and_bots_get_a_message():
	await start(SMALL)
	expect_error("outside the board")
	assert_false(board.hit_cells([Vector2i.ZERO, Vector2i(9, 9)]))
	for token in ["", "S", "R@", "red"]:
		expect_error("is not a piece")
		assert_false(board.set_cells(ROW, token))
	expect_error("there are random, greedy, expert")
	assert_eq(board.suggest_swap("clever"), [])
	assert_eq(board.phase, GameBoard.PHASE_PLAY)


func test_each_bot_offers_legal_swaps_of_its_own():
	board.animation_speed = 50.0
	var games := {}
	for bot in ["random", "greedy", "expert"]:
		await start(open_level(7, 5, "moves = 8"))
		while board.get_status() == "playing":
			var swap := board.suggest_swap(bot)
			assert_eq(board.suggest_swap(bot), swap)
			assert_true(board.try_swap(swap[0], swap[1]), bot)
			await wait_for(board.settled)
		assert_eq(board.suggest_swap(bot), [])
		games[board.get_replay()] = bot
	assert_eq(games.size(), 3)


func test_each_goal_is_told_once_as_it_is_met():
	await start(SMALL.replace("score = 9000", "score = 9000\ncollect = { red = 3 }"))
	var met := record(board.goal_met)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	board.hit_cells(ROW)
	await wait_for(board.settled)
	assert_eq(met.size(), 1)
	assert_eq([met[0][0].kind, met[0][0].color, met[0][0].progress], ["collect", 0, 3])


func test_a_special_can_be_read_as_it_fires():
	await start(SMALL.replace("R R P R", "R| R P R"))
	var seen := []
	board.special_fired.connect(
		func(cell, _kind, _cells): seen.append(board.get_piece_at(cell).get_token())
	)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	assert_eq(seen, ["R|"])
