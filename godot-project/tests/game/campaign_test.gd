extends GameCase
## From the title to a won or lost level, and on from there.


func test_stars_of_a_win_are_there_after_a_restart() -> void:
	use_levels([EASY, EASY, EASY])
	await launch()
	assert_eq(where(), "title")
	await press("Play")
	assert_eq(where(), "map")
	await press("Level1")
	assert_eq(where(), "level/goal_card")
	await press("Start")
	await make_a_move()
	assert_eq(where(), "level/won")
	await launch()
	await press("Play")
	assert_eq(node("Level1").get_node("Stars").earned, 2)
	assert_eq(node("StarTotal").text, "2 / 9")
	assert_has(seen().buttons, "Level2")


func test_the_first_shipped_level_is_won_by_touch() -> void:
	await launch("--seed 1")
	await tap(point(seen().buttons.Start))
	await rest()
	while popups.top() == null:
		var swap: Dictionary = seen().swap
		await swipe(point(swap.from), point(swap.to))
		await rest()
	assert_eq(where(), "level/won")


func test_a_level_is_reached_by_keys_alone_with_the_focus_shown() -> void:
	await launch()
	for expected: String in ["Level1", "Start"]:
		await press_key(KEY_ENTER)
		await rest()
		assert_true(node(expected).has_focus(true), expected)
	for _step: int in 5:
		await press_key(KEY_TAB)
		assert_true(popups.top().is_ancestor_of(get_viewport().gui_get_focus_owner()))


func test_the_goal_card_tells_the_level_and_can_be_closed() -> void:
	var goals := "[goal]\nscore = 700\ncollect = { red = 12 }\n"
	use_levels(['name = "[b]%s Hi"\ntip = "A tip"\nmoves = 1\n' + OPEN_BOARD + goals])
	await launch("--level 1")
	for text: String in ["Level 1", "[b]%s Hi", "A tip", "700", "12", "in 1 move"]:
		assert_has(texts_in(popups.top()), text)
	await press("Close")
	assert_eq(where(), "map")


func test_a_level_without_a_limit_names_none() -> void:
	use_levels(["unlimited = true\n" + OPEN_BOARD + "[goal]\nscore = 700\n"])
	await launch("--level 1")
	assert_has(texts_in(popups.top()), "at your own pace")
	await press("Start")
	assert_eq(node("Limit").text, "∞")


func test_the_stars_pop_in_one_by_one_and_the_score_counts_up() -> void:
	await launch_level(EASY)
	await make_the_last_move()
	var total := board.get_score() + board.get_bonus()
	assert_true(node("Score").text.to_int() < total, "still counting")
	assert_eq(await wait_for(popups.top().star_landed), [0])
	assert_true(node("Stars").earned < 2.0)
	assert_eq(await wait_for(popups.top().star_landed), [1])
	await frames(120)
	assert_eq(node("Stars").earned, 2)
	assert_eq(node("Score").text, str(total))


func test_next_leads_on_and_is_missing_after_the_last_level() -> void:
	await launch_level(EASY)
	await make_a_move()
	await press("Next")
	assert_eq([where(), seen().level], ["level/goal_card", 2])
	await press("Start")
	await make_a_move()
	assert_eq(seen().buttons.keys(), ["Retry", "Map", "SaveReplay"])
	await press("Map")
	assert_eq([where(), seen().stars], ["map", {"1": 2, "2": 2}])


func test_a_loss_says_why_and_what_was_missing_and_retry_starts_afresh() -> void:
	await launch_level(HOPELESS)
	await make_a_move()
	assert_eq(where(), "level/lost")
	assert_has(texts_in(popups.top()), "Out of moves")
	assert_has(texts_in(popups.top()), str(9000000 - board.get_score()))
	await press("Retry")
	assert_eq([seen().status, seen().score, seen().stars["1"]], ["playing", 0, 0])
	assert_eq([node("Limit").text, node("Score").text], ["1", "0"])


func test_the_first_move_after_a_loss_is_one_tap_and_under_a_second_away() -> void:
	await launch_level(BoardCase.open_level(11, 6, "moves = 1"))
	await make_a_move()
	var retry := point(seen().buttons.Retry)
	SyntheticInput.mouse_stroke(retry, retry)
	await wait_for(board.settled, 58)
	var swap := BoardPoints.suggested_swap(board)
	SyntheticInput.mouse_stroke(swap.from, swap.to)
	await wait_for(board.swapped, 2)


func test_a_tap_anywhere_skips_the_finale_and_another_the_count_of_stars() -> void:
	await launch_level(EASY)
	var swap := BoardPoints.suggested_swap(board)
	SyntheticInput.mouse_stroke(swap.from, swap.to)
	await wait_for(board.finale_started)
	SyntheticInput.mouse_stroke(Vector2.ONE, Vector2.ONE)
	await wait_for(manager.level_won, 40)
	await frames(22)
	assert_true(node("Stars").earned < 1.0)
	SyntheticInput.mouse_stroke(Vector2.ONE, Vector2.ONE)
	assert_eq(node("Stars").earned, float(board.get_stars()))
	assert_eq(node("Score").text, str(board.get_score() + board.get_bonus()))


func test_a_timed_level_is_lost_when_its_clock_runs_out() -> void:
	await launch_level(TIMED)
	await wait_for(manager.level_lost)
	await rest()
	assert_has(texts_in(popups.top()), "Time's up")
	assert_has(texts_in(game), "0:00")


func test_the_clock_waits_for_the_goal_card_and_for_a_pause() -> void:
	use_levels([TIMED])
	await launch("--level 1")
	await frames(200)
	assert_eq(board.get_seconds_left(), 12)
	await press("Start")
	await press("Pause")
	var left := board.get_seconds_left()
	await press("Settings")
	await press("Close")
	await frames(200)
	assert_eq([where(), board.get_seconds_left()], ["level/pause", left])
	await press("Resume")
	await frames(130)
	assert_true(board.get_seconds_left() < left)


func test_a_paused_board_takes_no_swap() -> void:
	await launch_level(LONG)
	var swap: Dictionary = seen().swap
	await press("Pause")
	popups.top().hide()
	await drag(point(swap.from), point(swap.to))
	assert_eq(board.get_moves_left(), 99)


func test_leaving_in_the_middle_of_a_move_leaves_nothing_behind() -> void:
	await launch_level(LONG)
	for way_out: String in ["Retry", "Map"]:
		var swap: Dictionary = seen().swap
		await drag(point(swap.from), point(swap.to))
		await frames(12)
		await press("Pause")
		await press(way_out)
		if way_out == "Map":
			await press("Level1")
			await press("Restart")
		await press("Start")
		assert_eq([node("Limit").text, node("Score").text], ["99", "0"], way_out)


func test_the_hud_follows_the_game() -> void:
	var goals := "[goal]\ncollect = { red = 500, orange = 500, yellow = 500 }\n"
	await launch_level("moves = 30\ncolors = 3\nstars = [1, 2, 9000000]\n" + OPEN_BOARD + goals)
	var hud: Hud = node("Hud")
	var combos := record(manager.combo_changed)
	while not combos.has([2]):
		await make_a_move()
	assert_has(hud.get_node("%Combo").text, "Combo ×")
	await frames(60)
	assert_eq(node("Limit").text, str(board.get_moves_left()))
	assert_eq(node("Score").text, str(board.get_score()))
	for goal: Dictionary in board.get_goals():
		assert_has(texts_in(hud), str(goal.target - goal.progress))
	assert_eq([node("Star2").texture, node("Star3").texture], [StarRow.FULL, StarRow.EMPTY])


func test_a_refused_level_names_file_line_and_cause() -> void:
	use_levels(["moves = 5\ncolors = 99\n" + OPEN_BOARD, EASY])
	await launch()
	await press("Play")
	expect_error("001.toml:2:")
	await press("Level1")
	assert_eq(where(), "map/level_error")
	assert_has(node("Problems").text, "001.toml:2:")
	assert_has(node("Problems").text, "colors")
	await press("Map")
	assert_eq(where(), "map")
