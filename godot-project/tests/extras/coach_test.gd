extends ExtraCase


func test_it_shows_the_board_and_both_moves_and_leaves_the_rescues() -> void:
	await launch_level(TourCase.MISSED_WIN)
	var then := board.board_text()
	await _miss_the_win()
	await press("Coach")
	await _wait_for_the_coach()
	assert_eq(node("Board").board_text(), then)
	assert_eq(node("Board").accessibility_name, "Your move: e4-e5. Better move: b1-b2.")
	assert_eq([node("Moment").text, node("BetterChance").text], ["At move 1", "100%"])
	await follow("Close Undo")
	assert_eq([where(), board.board_text()], ["level", then])


func test_the_clock_of_the_board_on_show_stands_still() -> void:
	await launch_level(TourCase.MISSED_WIN.replace("moves = 1", "seconds = 3"))
	await wait_until(func() -> bool: return board.get_seconds_left() == 1)
	await _miss_the_win()
	await press("Coach")
	await _wait_for_the_coach()
	await frames(200)
	assert_eq([node("Finding").visible, node("Board").get_status()], [true, "playing"])


func test_it_says_when_no_move_mattered_and_deals_the_same_board_once() -> void:
	use_campaign({NEXT: HOPELESS})
	await launch("--level %d" % NEXT)
	await follow("Rainbow Start")
	var dealt := board.get_snapshot()
	await make_a_move()
	await press("Coach")
	await _wait_for_the_coach()
	assert_has(texts_in(popups.top()), "No single move would have made a clear difference.")
	await press("SameDeal")
	assert_eq([where(), board.get_snapshot()], ["level", dealt])
	await make_a_move()
	assert_eq(manager.get_boosters().rainbow, 1, "the special is not paid for again")
	await press("Retry")
	assert_ne(board.get_snapshot().get_slice("\n", 1), dealt.get_slice("\n", 1), "a new seed")


func test_it_shows_its_progress_and_can_be_left_while_it_thinks() -> void:
	await launch_level(LONG)
	game.get_node("Coach").slice = 0.0
	for _move: int in 3:
		await make_a_move()
	await finish(false)
	await press("Coach")
	assert_true(node("Progress").value > 0.0 and node("Progress").value < 1.0)
	await press("Close")
	assert_eq(where(), "level/lost")


func _miss_the_win() -> void:
	board.try_swap(Vector2i(4, 3), Vector2i(4, 4))
	await wait_until(func() -> bool: return popups.top() != null)
	await rest()


func _wait_for_the_coach() -> void:
	await wait_until(func() -> bool: return "SameDeal" in buttons())
	await frames(90)
