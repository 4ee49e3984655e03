extends ExtraCase

const ALL := [".-", ".*", "@"]


func test_each_first_try_win_adds_a_special_up_to_three() -> void:
	use_campaign()
	await launch()
	for wins: int in 5:
		await open_card(NEXT + wins)
		assert_has(note("StreakNote"), "Win streak: %d" % wins)
		await press("Start")
		assert_eq(placed(), ALL.slice(0, wins))
		await finish(true)
		assert_has(note("StreakNote"), "Win streak: %d" % (wins + 1))


func test_a_loss_warns_a_continue_keeps_it_and_a_retry_ends_it() -> void:
	await _streak_of(1, {NEXT + 1: HOPELESS})
	await press("Start")
	await make_a_move()
	assert_eq(note("StreakNote"), ["Win streak: 1", "Play on, or you lose it"])
	await launch()
	await wait_until(func() -> bool: return where() == "level/lost")
	await rest()
	await press("MoreMoves")
	await finish(true)
	await open_card(NEXT + 2)
	await press("Start")
	await finish(false)
	assert_has(note("StreakNote"), "Win streak: 2")
	await press("Retry")
	assert_eq(placed(), [])
	await finish(true)
	assert_eq(note("StreakNote"), [], "a second try begins no streak")
	await win(NEXT + 3)
	assert_has(note("StreakNote"), "Win streak: 1")


func test_starting_over_is_free_before_a_move_and_asks_after_one() -> void:
	await _streak_of(2)
	await follow("Start Pause Retry Start")
	await make_a_move()
	await follow("Pause Retry")
	assert_has(texts_in(popups.top()), "This ends your win streak of 2.")
	await follow("Keep Map")
	await open_card(NEXT + 2)
	assert_eq([note("StreakNote"), placed()], [["Win streak: 2"], ALL.slice(0, 2)])
	await follow("Restart Erase")
	assert_has(note("StreakNote"), "Win streak: 0")
	await press("Start")
	assert_eq(placed(), [])


func test_starting_over_asks_after_a_booster_that_scores_nothing() -> void:
	await _streak_of(1)
	await press("Start")
	await wait_until(func() -> bool: return manager.use_booster("shuffle"))
	await rest()
	assert_eq(board.get_score(), 0)
	await follow("Pause Retry")
	assert_has(texts_in(popups.top()), "This ends your win streak of 1.")
	await follow("Keep Map")
	await open_card(NEXT + 1)
	assert_eq(node("Start").text, "Continue")


func test_starting_over_is_free_when_only_time_has_passed() -> void:
	await _streak_of(1, {NEXT + 1: RegEx.create_from_string("moves ?=").sub(LONG, "seconds =")})
	await press("Start")
	var seconds := board.get_seconds_left()
	await wait_until(func() -> bool: return board.get_seconds_left() < seconds)
	await follow("Pause Retry")
	assert_has(note("StreakNote"), "Win streak: 1")


func test_a_game_that_is_closed_before_its_first_move_gets_its_specials_once() -> void:
	await _streak_of(2)
	await press("Start")
	var dealt := board.get_snapshot()
	await launch()
	await press("Start")
	assert_eq(board.get_snapshot(), dealt)


func test_won_levels_and_daily_ones_have_no_part_in_it() -> void:
	await _streak_of(1)
	await open_card(NEXT)
	await press("Start")
	assert_eq(placed(), [])
	await finish(false)
	await follow("Map Challenges Daily Start")
	assert_eq(placed(), [])
	await finish(false)
	await press("Map")
	await open_card(NEXT + 1)
	assert_has(note("StreakNote"), "Win streak: 1")


func test_a_designed_board_gets_no_specials_and_power_ups_do() -> void:
	await _streak_of(1)
	var file := "levels/%03d.toml" % (NEXT + 1)
	var endings := [
		"[rules]\nrefill = false", "[rules]\nspecials = false", '[[tutorial]]\ntext="x"'
	]
	for text: String in endings.map(func(it: String): return LONG + it) + ["seed = 4\n" + LONG]:
		write_file(file, text)
		game.get_node("%SwapMode").play_anew(NEXT + 1)
		await rest()
		assert_eq(note("StreakNote"), ["Win streak: 1", "No extra specials in this level"], text)
		await press("Start")
		assert_eq(placed(), [])
	write_file(file, LONG + "[rules]\npower_ups = true")
	await follow("Pause Retry Start")
	assert_eq(board.board_text().count("-"), 1)


func test_a_seed_gives_the_game_of_the_command_line() -> void:
	await _streak_of(1)
	await launch("--level %d --seed 7" % (NEXT + 1))
	await press("Start")
	assert_eq(placed(), [])


func test_a_damaged_record_costs_only_the_streak() -> void:
	await _streak_of(1)
	var bad := ["x", {}, {"wins": 999, "failed": []}, {"wins": -5, "failed": []}, {"wins": 1.5}]
	for record: Variant in bad + [{"wins": NEXT, "failed": [[], "x", NEXT]}]:
		manager.save_manager.set_value("streak", "since", record)
		await open_card(NEXT + 1)
		assert_has(note("StreakNote"), "Win streak: 0", str(record))
	await win(NEXT + 1)
	assert_has(note("StreakNote"), "Win streak: 1")


func test_it_moves_with_the_progress_and_is_cleared_with_it() -> void:
	await _streak_of(2)
	await press("Close")
	var exported := manager.save_manager.export_save()
	manager.save_manager.clear_save()
	win_levels(NEXT + 1)
	await open_card(NEXT + 2)
	assert_has(note("StreakNote"), "Win streak: 0")
	await press("Close")
	manager.save_manager.import_save(exported)
	await open_card(NEXT + 2)
	assert_has(note("StreakNote"), "Win streak: 2")


## Ends at the card of the level after those.
func _streak_of(wins: int, own := {}) -> void:
	use_campaign(own)
	await launch()
	for index: int in wins:
		await win(NEXT + index)
	await open_card(NEXT + wins)
