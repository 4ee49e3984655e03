extends ExtraCase


func before_each() -> void:
	use_campaign()


func test_picked_boosters_are_on_the_board_and_paid_with_the_first_move() -> void:
	await launch("--level %d" % NEXT)
	await follow("Bomb RowClearer Rainbow RowClearer Start")
	assert_eq([placed(), _stock()], [[".*", "@"], [2, 2, 2]])
	assert_false("Bomb" in buttons(), "it is not among the boosters of the game")
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	await wait_for(board.input_played)
	await launch()
	assert_eq([placed(), _stock(), "Bomb" in buttons()], [[".*", "@"], [2, 1, 1], false])
	await press("Start")
	await make_a_move()
	assert_eq([placed(), _stock()], [[".*", "@"], [2, 1, 1]])


func test_nothing_is_paid_for_a_game_that_is_left_before_a_move() -> void:
	await launch("--level %d" % NEXT)
	await follow("Bomb Close Level%d Bomb Start Pause Map Level%d" % [NEXT, NEXT])
	await follow("Bomb Start Pause Retry Bomb Start")
	await launch()
	await press("Start")
	await make_a_move()
	assert_eq([placed(), _stock()], [[], [2, 2, 2]])


func test_a_booster_that_is_not_held_cannot_be_picked() -> void:
	await launch()
	manager.save_manager.set_value("boosters", "bomb", "many")
	await open_card(NEXT)
	await press("Bomb")
	assert_has(texts_in(popups.top()), "Win levels for more")
	assert_eq([popups.top().picks, node("Bomb").get_node("Picked").visible], [{}, false])
	await press("Rainbow")
	# As another copy of the game might.
	manager.save_manager.set_value("boosters", "rainbow", 0)
	await press("Start")
	assert_eq([where(), placed()], ["level", []])


func test_a_loss_offers_them_for_the_next_try() -> void:
	await launch("--level %d" % NEXT)
	await follow("Rainbow Start")
	await finish(false)
	await launch()
	await follow("Bomb RowClearer RowClearer")
	assert_has(texts_in(popups.top()), "Retry with boosters")
	await click(point(buttons().Retry))
	await frames(55)
	assert_eq([where(), board.phase], ["level", GameBoard.PHASE_PLAY], "within a second")
	assert_eq([placed(), _stock()], [[".*"], [2, 2, 1]])
	await finish(false)
	await press("Retry")
	assert_eq([where(), placed(), _stock()], ["level", [], [2, 1, 1]])


func test_a_loss_offers_none_where_the_card_would_not() -> void:
	use_campaign({NEXT: "seed = 3\n" + LONG})
	for number: int in [1, NEXT]:
		await launch("--level %d" % number)
		await press("Start")
		await finish(false)
		assert_eq([where(), "Bomb" in buttons()], ["level/lost", false])


func test_first_wins_earn_each_in_turn() -> void:
	await launch()
	for number: int in range(NEXT, NEXT + 6):
		await win(number)
	assert_eq(_stock(), [3, 3, 3])
	await win(NEXT + 1)
	assert_eq(_stock(), [3, 3, 3])


func test_early_levels_and_daily_ones_offer_none() -> void:
	await launch("--level 1")
	assert_eq(buttons().keys(), ["Start", "Close"])
	await follow("Close Challenges Daily")
	assert_eq(buttons().keys(), ["Start", "Close"])


func _stock() -> Array:
	return ["row_clearer", "bomb", "rainbow"].map(func(it): return manager.get_boosters()[it])
