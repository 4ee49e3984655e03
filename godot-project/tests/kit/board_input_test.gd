extends BoardCase
## Real mouse and touch events on a GameBoard.

var swaps: Array[Array]


func before_each():
	super()
	await start(SMALL)
	swaps = record(board.swapped)


func assert_swapped():
	await wait_for(board.settled)
	assert_eq(swaps, [[LEGAL_FROM, LEGAL_TO]])
	assert_screen_equals_state()


func test_a_mouse_drag_swaps():
	await drag(point(LEGAL_FROM), point(LEGAL_TO))
	await assert_swapped()


func test_a_touch_drag_swaps():
	await swipe(point(LEGAL_FROM), point(LEGAL_TO))
	await assert_swapped()


func test_two_clicks_swap():
	await click(point(LEGAL_FROM))
	await click(point(LEGAL_TO))
	await assert_swapped()


func test_a_tap_elsewhere_moves_the_selection():
	await tap(point(Vector2i(0, 3)))
	await tap(point(LEGAL_FROM))
	await tap(point(LEGAL_TO))
	await assert_swapped()


func test_a_second_tap_deselects():
	await tap(point(LEGAL_FROM))
	await tap(point(LEGAL_FROM))
	await tap(point(LEGAL_TO))
	assert_eq([swaps, board.phase], [[], GameBoard.PHASE_PLAY])


func test_a_drag_that_ends_outside_the_window_swaps_with_the_neighbor():
	await drag(point(LEGAL_FROM), point(LEGAL_FROM) + Vector2(-3000, 200), 1)
	await assert_swapped()


func test_a_drag_off_the_board_does_nothing():
	await swipe(point(Vector2i.ZERO), point(Vector2i.ZERO) + Vector2(0, -500))
	assert_eq([swaps, board.phase], [[], GameBoard.PHASE_PLAY])


func test_a_second_finger_is_ignored():
	SyntheticInput.touch(point(LEGAL_FROM), true)
	SyntheticInput.touch(point(Vector2i(0, 3)), true, 1)
	SyntheticInput.touch_move(point(Vector2i(0, 3)), point(Vector2i(1, 3)), 1)
	SyntheticInput.touch(point(Vector2i(1, 3)), false, 1)
	await frames()
	assert_eq(board.phase, GameBoard.PHASE_PLAY)
	SyntheticInput.touch_move(point(LEGAL_FROM), point(LEGAL_TO))
	SyntheticInput.touch(point(LEGAL_TO), false)
	await assert_swapped()


func test_a_lost_release_does_not_block_the_next_drag():
	SyntheticInput.mouse_button(point(Vector2i(0, 3)), true)
	SyntheticInput.mouse_move(point(Vector2i(0, 3)), point(LEGAL_FROM))
	await drag(point(LEGAL_FROM), point(LEGAL_TO))
	await assert_swapped()


func test_input_can_be_turned_off():
	board.input_enabled = false
	await drag(point(LEGAL_FROM), point(LEGAL_TO))
	assert_eq(swaps, [])


func test_a_scaled_board_takes_drags():
	board.scale = Vector2(0.5, 0.7)
	board.size = Vector2(900, 300)
	await swipe(point(LEGAL_FROM), point(LEGAL_TO))
	await assert_swapped()


func test_random_drags_during_cascades_break_nothing():
	await start(open_level(7, 4))
	var random := RandomNumberGenerator.new()
	random.seed = 7
	for attempt in 1500:
		var from := point(Vector2i(random.randi() % 7, random.randi() % 7))
		SyntheticInput.mouse_stroke(from, from + Vector2.from_angle(random.randf() * TAU) * 90)
		await frames()
	await wait_until(func(): return board.phase == GameBoard.PHASE_PLAY)
	assert_true(swaps.size() > 3)
	assert_screen_equals_state()


func test_a_swap_made_during_the_last_fall_is_kept():
	await start(open_level(7, 6), 2)
	await assert_last_fall_keeps_a_swap()


func test_it_is_kept_too_where_a_countdown_ticks_after_that_fall():
	await start("countdowns.a7 = 9\n" + open_level(7, 6), 2)
	var ticks := record(board.countdown_ticked)
	await assert_last_fall_keeps_a_swap()
	assert_eq(ticks, [[8]])


func assert_last_fall_keeps_a_swap():
	var rounds := record(board.round_scored)
	var first := board.suggest_swap()
	board.try_swap(first[0], first[1])
	var next := board.suggest_swap()
	var is_last_fall := func():
		var points := rounds.reduce(func(sum, scored): return sum + scored[1], 0) as int
		return board.phase == GameBoard.PHASE_FALL and points == board.get_score()
	await wait_until(is_last_fall)
	SyntheticInput.mouse_stroke(point(next[0]), point(next[1]))
	assert_eq(await wait_for(board.swapped), [next[0], next[1]])


func test_a_tap_skips_the_finale():
	await start(SMALL.replace("9000", "50"))
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.finale_started)
	await tap(point(Vector2i.ZERO))
	assert_eq(await wait_for(board.game_ended, 20), [true])
