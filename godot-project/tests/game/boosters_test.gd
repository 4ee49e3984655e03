extends GameCase
## Earning, aiming and spending boosters.

const STARTING := {"hammer": 2, "free_swap": 2, "shuffle": 1, "undo": 2, "more_moves": 1}
const TWINS := """moves = 9
pieces = '''
R R A . . .
. . . . . .
. . . . . .
. . . . . .
'''
[goal]
acorns = 1
"""


func test_the_hammer_is_spent_when_it_strikes_and_not_before() -> void:
	await launch_level(LONG)
	await press("Hammer")
	assert_has(texts_in(game), "Tap what you want to smash")
	await press("Cancel")
	await click(cell(2, 2))
	assert_eq([board.get_score(), _stock()], [0, STARTING])
	await press("Hammer")
	await tap(cell(2, 2))
	await rest()
	assert_true(board.get_score() > 0)
	assert_eq([board.get_moves_left(), node("Hammer").get_node("Count").text], [99, "1"])
	assert_has(heard(), "hammer")
	assert_false("Cancel" in seen().buttons)
	await launch()
	assert_eq(manager.get_boosters().hammer, 1)


func test_the_hammer_strikes_only_where_the_finger_goes_down_and_up() -> void:
	await launch_level(LONG)
	await press("Hammer")
	await swipe(cell(2, 2), cell(3, 2))
	SyntheticInput.touch(cell(1, 1), true)
	await frames(10)
	assert_eq([board.get_score(), _stock()], [0, STARTING])
	SyntheticInput.touch(cell(1, 1), false)
	await rest()
	assert_has(board.get_replay(), "hammer:b2")


func test_a_booster_that_would_change_nothing_says_so_and_stays_in_hand() -> void:
	await launch_level(TWINS)
	await press("Hammer")
	await tap(cell(2, 0))
	await rest()
	assert_has(texts_in(game), "A hammer can't break that")
	await follow("Cancel FreeSwap")
	await drag(cell(0, 0), cell(1, 0))
	await rest()
	assert_has(texts_in(game), "That swap changes nothing")
	assert_eq([board.get_aimed_booster(), _stock()], ["free_swap", STARTING])
	assert_eq(heard().count("rejected"), 2)


func test_a_double_tap_spends_nothing_wherever_use_appears() -> void:
	await launch_level(LONG)
	await make_a_move()
	for window: Vector2i in TourCase.SHAPES.values():
		get_window().size = window
		await rest()
		for booster: String in ["Shuffle", "Undo", "MoreMoves"]:
			await tap(point(buttons()[booster]))
			await frames(24)
			await tap(SyntheticInput.center_of(node("Use")))
			await rest()
			assert_eq(_stock(), STARTING)
			await press("Cancel")


func test_back_puts_a_booster_away_before_it_pauses() -> void:
	await launch_level(LONG)
	await press("FreeSwap")
	for expected: String in ["level", "level/pause"]:
		await press_key(KEY_ESCAPE)
		await rest()
		assert_eq([where(), board.get_aimed_booster()], [expected, ""])


func test_a_free_swap_costs_no_move() -> void:
	await launch_level(LONG)
	await press("FreeSwap")
	await drag(cell(0, 0), cell(1, 0))
	await rest()
	assert_has(board.get_replay(), "free:a1-b1")
	assert_eq([board.get_moves_left(), manager.get_boosters().free_swap], [99, 1])


func test_a_booster_that_needs_no_aim_asks_first_and_runs_out() -> void:
	await launch_level(LONG)
	var before := board.board_text()
	await press("Shuffle")
	assert_eq(board.board_text(), before)
	await press("Use")
	assert_ne(board.board_text(), before)
	await press("Shuffle")
	assert_has(texts_in(game), "Win new levels to earn more")
	assert_eq(seen().buttons.keys(), ["Cancel"])
	assert_false(manager.use_booster("shuffle"))


func test_undo_waits_for_a_move_and_takes_it_back() -> void:
	await launch_level(LONG)
	var before := board.board_text()
	await press("Undo")
	assert_has(texts_in(game), "Nothing to undo yet")
	await make_a_move()
	await press("Undo")
	await press("Use")
	assert_eq([board.board_text(), node("Limit").text], [before, "99"])
	assert_has(heard(), "undo")


func test_a_loss_offers_the_rescues_that_the_player_has() -> void:
	await launch_level(HOPELESS)
	await make_a_move()
	await press("MoreMoves")
	assert_eq([where(), node("Limit").text], ["level", "5"])
	await play_to_the_end()
	var offered := buttons().keys().filter(func(button: String) -> bool: return button != "Coach")
	assert_eq(offered, ["Undo", "Retry", "Map", "SaveReplay"])
	await press("Undo")
	assert_eq([where(), node("Limit").text], ["level", "1"])


func test_more_time_starts_the_clock_again() -> void:
	await launch_level(TIMED.replace("12", "2"))
	await wait_for(manager.level_lost)
	await rest()
	assert_has(texts_in(popups.top()), "Play on for 10 seconds")
	assert_eq(node("MoreMoves").icon, load("res://addons/matchthree/hud/art/seconds.svg"))
	await press("MoreMoves")
	assert_eq([where(), board.get_seconds_left()], ["level", 10])
	await wait_for(manager.level_lost)


func test_a_countdown_is_named_and_more_moves_cannot_help() -> void:
	await launch_level("countdowns = { a1 = 1, f1 = 1, a5 = 1, f5 = 1 }\n" + LONG)
	await make_a_move()
	assert_has(texts_in(popups.top()), "A countdown ran out")
	assert_has(heard(), "countdown")
	assert_eq(["MoreMoves" in seen().buttons, "Undo" in seen().buttons], [false, true])


func test_a_first_win_is_rewarded_and_a_second_is_not() -> void:
	await launch_level(EASY.replace("9000000", "3"))
	for prizes: int in [2, 0]:
		await make_a_move()
		assert_eq(node("Prizes").get_child_count(), prizes)
		assert_eq(texts_in(node("Prizes")), ["Hammer +1", "More moves +1"].slice(0, prizes))
		assert_eq("Reward" in texts_in(popups.top()), prizes > 0)
		assert_eq(_stock(), {"hammer": 3, "more_moves": 2}.merged(STARTING))
		await press("Retry")
		await press("Start")


func test_a_level_file_is_lent_boosters() -> void:
	await launch("--level " + write_file("mine.toml", LONG))
	await press("Start")
	await press("Shuffle")
	await press("Use")
	assert_eq(manager.get_boosters().shuffle, 0)
	assert_false(FileAccess.file_exists(SAVE_PATH))


func test_a_bad_count_costs_only_itself() -> void:
	var counts := '[boosters]\nhammer="many"\nundo=-4\nshuffle=5000\nfree_swap=7\n'
	write_file(SAVE_PATH.get_file(), "[progress]\ncurrent_level=1\n" + counts)
	await launch()
	assert_eq(_stock().values(), [2, 7, 99, 0, 1])


## Without those that an extra adds.
func _stock() -> Dictionary:
	var stock := manager.get_boosters()
	for booster: String in manager.own_boosters:
		stock.erase(booster)
	return stock
