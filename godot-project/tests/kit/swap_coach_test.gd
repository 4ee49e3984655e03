extends TestCase


func test_without_a_sound_replay_there_is_nothing_to_think_about():
	var coach := SwapCoach.new()
	assert_eq([coach.think(NAN), coach.get_advice(), coach.get_deal()], [true, {}, {}])
	expect_error("replay")
	assert_ne(coach.start("not a replay"), OK)
	assert_eq([coach.think(-1.0), coach.get_advice(), coach.get_progress()], [true, {}, 1.0])


func test_the_advice_is_the_same_in_slices_of_any_length():
	var board: GameBoard = add(GameBoard.new())
	board.start_from_text(TourCase.MISSED_WIN, 3)
	await wait_for(board.settled)
	board.try_swap(Vector2i(4, 3), Vector2i(4, 4))
	var coaches := [SwapCoach.new(), SwapCoach.new()]
	for coach: SwapCoach in coaches:
		assert_eq(coach.start(board.get_replay()), OK)
	assert_true(coaches[0].think(INF))
	var slices := range(10_000).find_custom(func(_index): return coaches[1].think(0.0))
	assert_true(slices > 100)
	assert_eq(coaches[1].get_advice(), coaches[0].get_advice())
	assert_eq(coaches[0].get_advice().better, [Vector2i(1, 0), Vector2i(1, 1)])
	assert_eq(coaches[0].get_deal().seed, 3)
