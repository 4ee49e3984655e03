extends BoardCase
## GameBoard as a script uses it.

const HOLES := """moves = 10000
colors = 4
pieces = '''
# . . . # . . . #
. . . . . . . . .
. . # . . . # . .
. . # . @ . # . .
. . . . # . . . .
# . . . . . . . #
'''
[goal]
score = 999999999
"""


func test_a_legal_swap_resolves_at_once_and_settles_later():
	await start(SMALL)
	var settles := record(board.settled)
	assert_true(board.try_swap(LEGAL_FROM, LEGAL_TO))
	assert_eq(board.board_text(), "_ _ _ P G\nO P O P B\nO P G Y B\nY G Y B G")
	assert_eq([board.get_score(), board.get_moves_left()], [50, 8])
	assert_eq([board.phase, settles.size()], [GameBoard.PHASE_ANIMATE, 0])
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_a_move_is_told_in_order():
	await start(SMALL)
	var phases := record(board.phase_changed)
	var runs := record(board.run_matched)
	var cleared := record(board.piece_cleared)
	var rounds := record(board.round_scored)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	assert_eq(
		phases.slice(0, 5),
		[
			[GameBoard.PHASE_ANIMATE],
			[GameBoard.PHASE_MATCH],
			[GameBoard.PHASE_CLEAR],
			[GameBoard.PHASE_CREATE],
			[GameBoard.PHASE_FALL]
		]
	)
	assert_eq(runs, [[[Vector2i(0, 1), Vector2i(1, 1), Vector2i(2, 1)], 0]])
	assert_eq([cleared.size(), cleared[0]], [3, [Vector2i(0, 1), 0, Piece.KIND_PLAIN]])
	assert_eq(rounds, [[1, 50]])


func test_an_illegal_swap_slides_back_and_costs_nothing():
	await start(SMALL)
	var before := board.board_text()
	var piece := board.get_piece_at(Vector2i(1, 0))
	var home := piece.position
	assert_false(board.try_swap(Vector2i(1, 0), Vector2i(1, 1)))
	await frames(6)
	assert_true(piece.position.y > home.y)
	await wait_for(board.settled)
	assert_eq([board.board_text(), board.get_moves_left()], [before, 9])
	assert_screen_equals_state()


func test_a_swap_cuts_a_slide_back_short():
	await start(SMALL)
	board.try_swap(Vector2i(3, 2), Vector2i(4, 2))
	await frames(5)
	assert_true(board.try_swap(LEGAL_FROM, LEGAL_TO))
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_the_screen_equals_the_state_after_every_move_of_long_games():
	board.animation_speed = 20.0
	for level in [open_level(8, 5), open_level(11, 5), open_level(4, 5), HOLES]:
		await start(level)
		for move in 100:
			await play_suggested()
			if not assert_screen_equals_state("move %d" % move):
				return


func test_nodes_are_reused():
	board.animation_speed = 4.0
	board.hint_delay = 0.0
	await start(open_level(6, 6) + "\n[rules]\nspecials = false")
	for move in 40:
		await play_suggested()
	assert_eq(board.find_children("*", "Piece", true, false).size(), 36)
	assert_true(board.find_children("*", "Label", true, false).size() < 15)
	await frames(30)
	assert_eq(visible_nodes("Label"), [])
	for label: Label in board.find_children("*", "Label", true, false):
		assert_eq([label.scale, label.modulate], [Vector2.ONE, Color.WHITE])
	assert_eq(get_tree().get_processed_tweens(), [])


func test_a_shuffle_keeps_the_pieces_and_costs_nothing():
	await start(open_level(6, 6))
	var before := board.board_text()
	board.shuffle_board()
	await wait_for(board.shuffle_started)
	assert_eq(visible_nodes("Label")[0].text, "Shuffle!")
	await wait_for(board.settled)
	assert_ne(board.board_text(), before)
	for letter in "ROYGBP":
		assert_eq(board.board_text().count(letter), before.count(letter))
	assert_eq([board.get_score(), board.get_moves_left(), board.is_deadlocked()], [0, 10000, false])
	assert_screen_equals_state()


func test_a_dead_board_announces_its_shuffle():
	board.animation_speed = 10.0
	var notices := []
	board.shuffle_started.connect(func(): notices.append(visible_nodes("Label").back().text))
	await start(open_level(4, 6))
	while notices.is_empty():
		await play_suggested()
	assert_eq([notices, board.is_deadlocked()], [["No moves. Shuffling!"], false])
	assert_screen_equals_state()


func test_during_playback_a_swap_is_refused_and_a_shuffle_waits():
	await start(open_level(6, 6))
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	var settled_text := board.board_text()
	swap = board.suggest_swap()
	assert_false(board.try_swap(swap[0], swap[1]))
	board.shuffle_board()
	assert_eq(board.board_text(), settled_text)
	await board.settled
	assert_eq(board.board_text(), settled_text)
	await wait_for(board.shuffle_started)
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_a_hopeless_board_is_lost_and_settles():
	var endings := record(board.game_ended)
	await start("moves = 5\npieces = '''\n. # .\n# . #\n. # .\n'''")
	assert_eq([board.phase, board.is_deadlocked()], [GameBoard.PHASE_OVER, true])
	assert_eq([endings, board.get_loss_reason()], [[[false]], "no_swaps"])


func test_the_finale_counts_the_bonus_in():
	await start(SMALL.replace("9000", "50"))
	var scores := record(board.score_changed)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.finale_started)
	assert_screen_equals_state()
	await wait_for(board.settled)
	assert_true(board.get_bonus() >= 8 * 300)
	assert_eq([board.get_score(), scores.back()[0]], [50, 50 + board.get_bonus()])
	assert_eq([board.get_status(), board.get_stars(), board.suggest_swap()], ["won", 3, []])


func test_the_clock_ends_a_timed_level_and_stops_with_the_board():
	await start(open_level(5, 6, "seconds = 2"))
	board.process_mode = Node.PROCESS_MODE_DISABLED
	await frames(200)
	assert_eq(board.get_seconds_left(), 2)
	board.process_mode = Node.PROCESS_MODE_INHERIT
	var times := record(board.time_changed)
	await wait_for(board.settled, 125)
	assert_eq([times, board.get_loss_reason()], [[[1], [0]], "out_of_time"])


func test_without_real_time_a_move_takes_two_seconds():
	board.real_time = false
	await start(open_level(5, 6, "seconds = 9"))
	await play_suggested()
	await frames(120)
	assert_eq([board.get_seconds_left(), board.get_moves_left()], [7, -1])


func test_a_bad_level_names_its_place_and_leaves_the_game_alone():
	await start(SMALL)
	var before := board.board_text()
	var path := write_file("bad.toml", SMALL.replace("Y G Y", "Y X Y"))
	expect_error("user://bad.toml:6:3")
	assert_eq(board.start_from_file(path, 1), ERR_PARSE_ERROR)
	assert_has(board.get_level_error(), "X")
	expect_error("user://none.toml: cannot read it")
	assert_eq(board.start_from_file("user://none.toml", 1), ERR_FILE_NOT_FOUND)
	assert_eq([board.board_text(), board.phase], [before, GameBoard.PHASE_PLAY])


func test_bad_arguments_get_a_message_and_change_nothing():
	expect_error("no game has been started")
	assert_false(board.try_swap(Vector2i.ZERO, Vector2i.RIGHT))
	expect_error("no game is being played")
	board.shuffle_board()
	await start(SMALL)
	for outside in [Vector2i(-1, 0), Vector2i(5, 0), Vector2i(256, 0), Vector2i.MAX]:
		expect_error("outside the board of 5 columns and 4 rows")
		assert_false(board.try_swap(Vector2i.ZERO, outside))
	expect_error("not neighbors")
	assert_false(board.try_swap(Vector2i.ZERO, Vector2i.ONE))
	for speed in [0.0, -1.0, NAN, INF]:
		expect_error("must be above 0")
		board.animation_speed = speed
	assert_eq([board.animation_speed, board.phase], [1.0, GameBoard.PHASE_PLAY])


func test_level_info_hands_over_custom_data():
	await start('name = "[b]A"\n' + SMALL + '[custom]\nboss = { life = 9, spells = ["ice", 0.5] }')
	var info := board.get_level_info()
	assert_eq([info.name, info.columns, info.rows, info.moves], ["[b]A", 5, 4, 9])
	assert_eq(info.custom, {"boss": {"life": 9, "spells": ["ice", 0.5]}})
	assert_eq([info.goals[0].kind, info.goals[0].target], ["score", 9000])
