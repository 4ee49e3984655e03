extends BoardCase
## What a developer can add to a campaign: boosters, starting pieces, continues and more folders.

var manager: GameManager
var ended: Array[Array]


func before_each():
	super()
	board.animation_speed = 20.0
	manager = add_manager()
	ended = record(manager.attempt_ended)


func add_manager() -> GameManager:
	var added := GameManager.new()
	added.board = board
	added.save_manager = add(SaveManager.new())
	added.levels_dir = write_file("001.toml", open_level(7, 5, "moves = 2")).get_base_dir()
	added.save_manager.save_path = added.levels_dir.path_join("save.cfg")
	added.own_boosters = {"lightning": PlaceholderTexture2D.new()}
	return add(added)


func begin():
	assert_eq(manager.start_level(1), OK)
	await wait_for(board.settled)


func told(keys: Array) -> Array:
	await frames(2)
	return ended.map(func(each): return keys.map(func(key): return each[0][key]))


func test_a_level_that_is_added_is_found_on_reloading():
	assert_eq(manager.get_levels(), [1])
	write_file("002.toml", SMALL)
	manager.reload_levels()
	assert_eq(manager.get_levels(), [1, 2])


func test_a_gift_is_granted_once():
	var before := manager.get_boosters()
	assert_true(manager.grant_once({"hammer": 2, "lightning": 1}, "gifts", "welcome"))
	assert_false(manager.grant_once({"hammer": 2}, "gifts", "welcome"))
	expect_error("must be made of letters")
	assert_false(manager.grant_once({"hammer": 2}, "gifts", "no key"))
	expect_error("hammer needs a whole number")
	assert_true(manager.grant_once({"hammer": "two", "lightning": 1}, "gifts", "other"))
	var after := manager.get_boosters()
	assert_eq([after.hammer - before.hammer, after.lightning - before.lightning], [2, 2])


func test_own_boosters_are_granted_saved_shown_and_spent():
	var bar := BoardBoosters.new()
	bar.manager = manager
	add(bar)
	assert_true(manager.grant_booster("lightning", 2) and manager.grant_booster("hammer", 500))
	expect_error("is not a booster")
	assert_false(manager.grant_booster("hamer", 1))
	manager.own_booster_used.connect(func(_name): board.hit_cells([Vector2i.ZERO]))
	await begin()
	bar.get_node("Lightning").pressed.emit()
	await wait_for(board.settled)
	assert_eq([bar.get_node("Lightning").text, board.get_score() > 0], ["1", true])
	var counts := add_manager().get_boosters()
	assert_eq([counts.lightning, counts.hammer], [1, 99])


func test_starting_pieces_are_there_before_the_first_move_and_stay():
	manager.starting_pieces = ["@", ".*", "R"]
	expect_error("starting_pieces: R is no special")
	await begin()
	assert_eq([board.board_text().count("@"), board.board_text().count("*")], [1, 1])
	assert_false(board.can_use_booster("undo"))
	assert_command_line_agrees()
	manager.stop()
	assert_eq([manager.resume("1"), await told(["outcome"])], [ERR_DOES_NOT_EXIST, []])


func test_an_attempt_ends_once_however_often_it_is_continued_and_resumed():
	var losses := record(manager.level_lost)
	await begin()
	await play_suggested()
	await play_suggested()
	board.add_moves(1)
	await wait_for(board.settled)
	manager.use_booster("shuffle")
	await wait_for(board.settled)
	manager.stop()
	assert_eq(manager.resume("1"), OK)
	await wait_for(board.settled)
	await play_suggested()
	assert_eq([losses.size(), await told([])], [2, []])
	manager.restart()
	assert_eq(
		await told(["level", "outcome", "moves", "boosters"]), [[1, "lost", 3, {"shuffle": 1}]]
	)
	assert_true(ended[0][0].seconds > 0.0)


func test_a_win_and_a_game_that_another_replaces_end_too():
	await begin()
	await play_suggested()
	manager.stop()
	await begin()
	board.end_game(true)
	await wait_for(manager.level_won)
	manager.stop()
	assert_eq(await told(["outcome", "moves", "stars"]), [["given_up", 1, 0], ["won", 0, 3]])


func test_each_progress_name_has_its_own_stars_and_unfinished_games():
	await begin()
	await play_suggested()
	var unfinished := board.board_text()
	manager.progress_name = "winter"
	assert_eq(manager.resume("1"), ERR_DOES_NOT_EXIST)
	await begin()
	assert_eq(manager.get_interrupted_game(), "1")
	board.end_game(true)
	await wait_for(manager.level_won)
	assert_eq(manager.get_stars(1), 3)
	expect_error("must be made of letters")
	manager.progress_name = "a/b"
	manager.progress_name = ""
	assert_eq([manager.get_stars(1), manager.resume("1"), board.board_text()], [0, OK, unfinished])
	assert_eq(manager.save_manager.get_value("stars.winter", "data", {}), {1: 3})


func test_dealing_again_replaces_the_pieces_and_costs_its_price_with_the_first_move():
	manager.grant_booster("lightning", 1)
	await begin()
	assert_false(manager.deal_again(["@"], ["lightning", "lightning"]))
	assert_true(manager.deal_again(["@", "@"], ["hammer"]))
	assert_true(manager.deal_again([".*"], ["lightning"]))
	assert_eq([board.board_text().count("@"), board.board_text().count("*")], [0, 1])
	manager.resume("1")
	await wait_for(board.settled)
	assert_eq(manager.get_boosters().lightning, 1)
	var changes := record(manager.boosters_changed)
	board.add_score(1)
	await wait_for(board.settled)
	assert_eq([manager.get_boosters().lightning, manager.get_boosters().hammer], [0, 2])
	assert_eq([changes.size(), manager.can_deal_again()], [1, false])
	assert_false(manager.deal_again(["@"], []))


func test_pieces_that_find_no_room_cost_nothing():
	await begin()
	assert_true(manager.deal_again(range(99).map(func(_index): return "@"), ["hammer"]))
	await wait_for(board.settled)
	board.add_score(1)
	await wait_for(board.settled)
	assert_eq(manager.get_boosters().hammer, 2)


func test_two_copies_of_one_game_pay_its_price_and_earn_its_promise_once():
	manager.grant_booster("lightning", 5)
	await begin()
	manager.deal_again(["@"], ["lightning"])
	var other: GameManager = add(GameManager.new())
	for property in ["save_manager", "levels_dir", "own_boosters"]:
		other.set(property, manager.get(property))
	other.resume("1")
	await wait_for(other.board.settled)
	for copy: GameManager in [manager, other]:
		assert_true(copy.promise_reward("lightning"))
		copy.board.add_score(1)
		await wait_for(copy.board.settled)
	assert_eq(manager.get_boosters().lightning, 4)
	for copy: GameManager in [manager, other]:
		copy.board.end_game(true)
		await wait_for(copy.level_won)
	assert_eq([manager.get_boosters().lightning, other.get_rewards().size()], [5, 0])
	assert_false(manager.promise_reward("lightning"))


func test_only_the_last_seven_days_keep_their_unfinished_games():
	for day in range(9, 0, -1):
		manager.start_challenge("2026-04-0%d" % day)
		await wait_for(board.settled)
		board.add_score(1)
		await wait_for(board.settled)
	var resumed := ["2026-04-08", "2026-04-07"].map(manager.resume)
	assert_eq(resumed, [ERR_DOES_NOT_EXIST, OK])
