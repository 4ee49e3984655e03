extends GameCase
## The daily level, and the games for a score.


func test_the_daily_level_is_the_same_all_day_and_new_the_next() -> void:
	await _choose("Daily")
	assert_has(texts_in(popups.top()), "2026-04-14")
	var dealt := board.get_snapshot()
	await press("Start")
	await make_a_move()
	await press("Pause")
	await press("Retry")
	assert_eq(board.get_snapshot(), dealt)
	device.date = "2026-04-15"
	await launch()
	assert_eq(manager.challenge, "2026-04-14", "an interrupted game outlasts its day")
	await press("Start")
	await make_a_move()
	for button: String in ["Pause", "Map", "Challenges", "Daily"]:
		await press(button)
	assert_ne(board.get_snapshot(), dealt)
	assert_eq(manager.resume("2026-04-14"), OK, "the day before can still be finished")


func test_an_earlier_day_leaves_the_game_of_a_later_one() -> void:
	await _choose("Daily")
	await press("Start")
	await make_a_move()
	var snapshot := board.get_snapshot()
	manager.start_challenge("2026-04-13")
	assert_eq([manager.resume(device.date), board.get_snapshot()], [OK, snapshot])


func test_the_offer_changes_at_midnight() -> void:
	await launch()
	manager.save_manager.set_value("records", "daily_stars", {20260414: 2})
	manager.save_manager.set_value("records", "daily_scores", {20260414: 700})
	await follow("Play Challenges")
	assert_has(texts_in(popups.top()), "Best: 700")
	device.date = "2026-04-15"
	await frames(65)
	assert_eq([node("Done").visible, "Best: 700" in texts_in(popups.top())], [false, false])
	await press("Daily")
	assert_eq(manager.challenge, "2026-04-15")


func test_a_daily_win_earns_a_record_and_a_booster_but_no_level() -> void:
	await launch()
	var other := add(GameBoard.new()) as GameBoard
	other.start_from_text(EASY, 1)
	manager.save_manager.set_value("games", device.date, other.get_snapshot())
	other.free()
	await _choose("Daily")
	await press("Start")
	await make_a_move()
	assert_eq([node("Prizes").get_child_count(), "Next" in seen().buttons], [1, false])
	var best := board.get_score() + board.get_bonus()
	await _choose("")
	assert_has(texts_in(popups.top()), "Best: %d" % best)
	assert_eq([node("Done").visible, manager.is_unlocked(2)], [true, false])
	assert_true(node("Stars").earned >= 1.0)


func test_endless_counts_its_moves_up_resumes_and_keeps_its_best() -> void:
	await _choose("Endless")
	await press("Start")
	assert_eq(seen().buttons.keys(), ["Pause"])
	assert_eq(node("Boosters").self_modulate.a, 0.0, "no empty tray is drawn")
	await make_a_move()
	await make_a_move()
	var best := board.get_score()
	await launch()
	await press("Start")
	assert_eq([node("Limit").text, board.get_score()], ["2", best])
	assert_eq([node("PlayedCaption").visible, node("MovesCaption").visible], [true, false])
	for button: String in ["Pause", "Retry", "Erase", "Start"]:
		await press(button)
	assert_eq(node("Limit").text, "0")
	assert_has(texts_in(node("Hud")), "Best: %d" % best)
	while board.get_score() <= best:
		assert_false("New best!" in texts_in(node("Hud")))
		await make_a_move()
	await frames(30)
	assert_has(texts_in(node("Hud")), "New best!")


func test_an_endless_run_is_given_up_only_when_asked_twice() -> void:
	await _choose("Endless")
	await follow("Start Pause Retry Start")
	await make_a_move()
	var run := board.get_snapshot()
	await follow("Pause Retry Keep Map Challenges Endless Restart Close Start")
	assert_eq([where(), board.get_snapshot()], ["level", run])


func test_a_minute_resumes_and_ends_with_a_best_score() -> void:
	await _choose("Minute")
	await press("Start")
	await make_a_move()
	await launch()
	await press("Start")
	assert_eq(manager.get_challenge_record("minute").best_score, 0)
	Engine.time_scale = 30.0
	await wait_for(manager.level_won)
	Engine.time_scale = 1.0
	await rest()
	assert_has(texts_in(popups.top()), "Time's up")
	var best := board.get_score()
	assert_true(best > 0)
	await _choose("")
	assert_has(texts_in(popups.top()), "Best: %d" % best)


func test_what_is_no_challenge_is_refused() -> void:
	await launch()
	for challenge: String in ["", "2026-02-30", "2026-4-14", "1"]:
		expect_error("is not a challenge")
		assert_eq(manager.start_challenge(challenge), ERR_INVALID_PARAMETER)


func _choose(challenge: String) -> void:
	await launch()
	await press("Play")
	await press("Challenges")
	if challenge:
		await press(challenge)
