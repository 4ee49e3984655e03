extends BoardCase
## What a script can ask of a game, and change in it.

var twin: GameBoard


func before_each():
	super()
	twin = add_board(Vector2(2000, 0))
	twin.animation_speed = 1000.0
	board.animation_speed = 10.0


func edit(is_taken: bool):
	if assert_true(is_taken):
		await wait_for(board.settled)


func test_a_preview_tells_the_first_round_and_changes_nothing():
	await start(SMALL)
	var before := board.get_snapshot()
	var cells := [Vector2i(0, 1), Vector2i(1, 1), Vector2i(2, 1)]
	var told := board.preview_swap(LEGAL_FROM, LEGAL_TO)
	assert_eq([Array(told.cells), Array(told.colors), told.score], [cells, [0, 0, 0], 50])
	assert_eq(board.preview_swap(Vector2i(1, 0), Vector2i(1, 1)), {})
	expect_error("preview_swap: (0, 0) and (2, 2) are not neighbors")
	assert_eq(board.preview_swap(Vector2i.ZERO, Vector2i(2, 2)), {})
	assert_eq(board.get_snapshot(), before)


func test_every_change_is_shown_and_survives_a_snapshot_and_a_replay():
	var chest := "\n[elements.chest]\nkind = 'block'\ntoken = 'K'\nsize = [2, 2]\nlayers = 3"
	await start(open_level(7, 5, "moves = 9") + chest)
	var square := [Vector2i(4, 4), Vector2i(5, 4), Vector2i(4, 5), Vector2i(5, 5)]
	var changes: Array[Callable] = [
		board.add_moves.bind(3),
		board.add_score.bind(70),
		board.set_color_weights.bind({"white": 3, "teal": 2.0, "red": 1}),
		board.set_cells.bind(square, "K2"),
		board.set_cells.bind([Vector2i(1, 6)], "C3"),
		board.set_cells.bind([Vector2i(0, 0)], ".*"),
		board.set_layout.bind("ice", [Vector2i(0, 6), Vector2i(2, 6)], 2),
		board.set_layout.bind("ice", [Vector2i(2, 6)], 0),
		board.set_layout.bind("vine", [Vector2i(6, 6)], 1),
		board.set_layout.bind("countdown", [Vector2i(3, 6)], 9),
		board.set_cells.bind([Vector2i(5, 5), Vector2i(6, 6), Vector2i(0, 3)], "_"),
		board.set_cells.bind([Vector2i(2, 0), Vector2i(3, 3), Vector2i(3, 6)], "#"),
	]
	for change in changes:
		await edit(change.call())
		await frames(4)
		await assert_looks_as_if_resumed(twin, str(change.get_bound_arguments()))
	assert_eq(board.get_moves_left(), 12)
	assert_has(board.board_text(), "W")
	assert_eq(board.board_text().count("#"), 3)
	assert_false("K" in board.board_text())
	assert_eq(board.get_cell_info(Vector2i(0, 6)).ice, 2)
	var swap := board.suggest_swap()
	for each: GameBoard in [board, twin]:
		assert_true(each.try_swap(swap[0], swap[1]))
	assert_eq(twin.get_snapshot(), board.get_snapshot())
	assert_command_line_agrees()


func test_mistakes_are_named_and_change_nothing():
	await start(SMALL)
	var before := board.get_snapshot()
	var cells := [Vector2i.ZERO]
	var mistakes := {
		"is not a color": board.set_color_weights.bind({"pink": 1}),
		"weight of red": board.set_color_weights.bind({"red": 0.5}),
		"no color has a weight": board.set_color_weights.bind({}),
		"10001 is not from -10000 to 10000": board.add_moves.bind(10001),
		"is not a piece": board.set_cells.bind(cells, "R^"),
		"sand is no floor": board.set_layout.bind("sand", cells, 1),
		"crate is no floor": board.set_layout.bind("crate", cells, 1),
		"ice has at most 3 layers": board.set_layout.bind("ice", cells, 4),
		"no ice with -1 layers": board.set_layout.bind("ice", cells, -1),
	}
	for message: String in mistakes:
		expect_error(message)
		assert_false(mistakes[message].call(), message)
	assert_eq(board.get_snapshot(), before)


func test_a_move_that_is_given_during_the_last_one_keeps_the_game_from_ending():
	await start(open_level(7, 5, "moves = 1"))
	var endings := record(board.game_ended)
	board.run_matched.connect(board.add_moves.bind(2).unbind(2), CONNECT_ONE_SHOT)
	await play_suggested()
	assert_eq([board.get_status(), board.get_moves_left(), endings], ["playing", 2, []])
	await edit(board.add_moves(-5))
	assert_eq([board.get_loss_reason(), endings], ["out_of_moves", [[false]]])
	await edit(board.add_moves(1))
	assert_eq(board.phase, GameBoard.PHASE_PLAY)


func test_a_level_without_a_limit_ends_by_its_goal_or_by_a_script():
	var level := open_level(7, 5, "unlimited = true")
	await start(level)
	await play_suggested()
	assert_eq([board.get_moves_left(), board.get_seconds_left()], [-1, -1])
	expect_error("add_moves: the level has no limit")
	assert_false(board.add_moves(1))
	await edit(board.end_game(false))
	assert_eq(board.get_loss_reason(), "script")
	expect_error("end_game: no game is being played")
	assert_false(board.end_game(true))
	await start(level)
	assert_true(board.add_score(1 << 62))
	assert_eq(await wait_for(board.game_ended), [true])


func test_undo_takes_back_a_change_unless_it_is_cleared():
	await start(open_level(7, 5))
	await edit(board.add_score(5))
	await edit(board.use_booster("undo"))
	assert_eq(board.get_score(), 0)
	board.try_swap.callv(board.get_legal_swaps()[0])
	board.add_score(5)
	board.clear_undo()
	await wait_for(board.settled)
	await wait_for(board.settled)
	assert_false(board.can_use_booster("undo"))
	assert_eq(twin.restore_snapshot(board.get_snapshot()), OK)
	await wait_for(twin.settled)
	assert_false(twin.can_use_booster("undo"))


func test_more_and_more_moves_are_one_booster():
	await start(SMALL)
	await edit(board.use_booster("more"))
	await edit(board.use_booster("more_moves"))
	assert_eq(board.get_moves_left(), 19)
