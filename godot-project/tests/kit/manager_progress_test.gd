extends BoardCase
## What a player has earned outlasts a full save, changes to the levels, and scripts.

var easy := "stars = [10, 20, 90000]\n" + SMALL.replace("9000", "50")
var manager: GameManager


func open_campaign(order: Array, text := easy):
	for number in order:
		write_file("levels/%03d.toml" % number, "# %d\n%s" % [number, text])
	write_file("levels/order.txt", "\n".join(order.map(str)))
	if manager:
		manager.free()
	manager = add(GameManager.new())
	manager.levels_dir = "user://levels"
	manager.board = board
	board.animation_speed = 20.0


func win():
	await wait_for(board.settled)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(manager.level_won)


func unlocked() -> Array:
	return Array(manager.get_levels()).filter(manager.is_unlocked)


func leave_after_a_step(number: int):
	manager.start_level(number)
	await wait_for(board.settled)
	board.use_booster("more_moves")
	manager.stop()


func test_the_games_that_were_played_longest_ago_make_room():
	open_campaign(range(1, 10), easy + "[custom]\nlore = '%s'" % "x".repeat(50_000))
	for number in [1, 2, 3, 4, 5, 1, 6, 7, 8]:
		await leave_after_a_step(number)
	var is_kept := func(number):
		return manager.save_manager.get_value("games", str(number), "") != ""
	assert_eq(range(1, 9).filter(is_kept), [1, 4, 5, 6, 7, 8])


func test_games_give_way_to_a_win_in_a_save_that_is_full():
	open_campaign([1, 2, 3])
	await leave_after_a_step(2)
	await leave_after_a_step(3)
	manager.start_level(1)
	var saves := manager.save_manager
	saves.set_value("mine", "diary", "")
	var room := (1 << 20) - FileAccess.get_size(saves.save_path)
	assert_eq(saves.set_value("mine", "diary", "x".repeat(room + 1)), OK)
	await win()
	assert_eq([saves.load_game().stars, manager.get_boosters().hammer], [{1: 2}, 3])
	assert_eq([manager.resume("2"), manager.resume("3")], [ERR_DOES_NOT_EXIST, OK])


func test_wins_alone_unlock_when_the_order_changes():
	open_campaign([61, 1, 2, 3, 4])
	assert_eq([manager.get_current_level(), unlocked()], [61, [61]])
	open_campaign([1, 61, 2, 3, 4])
	manager.start_level(1)
	await win()
	open_campaign([1, 2, 3, 4, 61])
	assert_eq([manager.get_current_level(), unlocked()], [2, [1, 2]])
	DirAccess.remove_absolute("user://levels/061.toml")
	open_campaign([1, 2, 3, 4])
	assert_eq(unlocked(), [1, 2])


func test_what_a_script_unlocks_outlasts_a_win_until_the_script_takes_it_back():
	open_campaign([1, 2, 3, 4, 5])
	manager.start_level(1)
	manager.save_manager.save_game(1, 4, {}, true, true, 1, 1)
	await win()
	assert_eq(unlocked(), [1, 2, 3, 4])
	manager.save_manager.save_game(1, 1, {}, true, true, 1, 1)
	assert_eq(unlocked(), [1])


func test_levels_may_have_names_and_one_that_is_left_out_is_told():
	for file in ["063_moss_king", "008-ice", "level_01", "boss"]:
		write_file("levels/%s.toml" % file, easy)
	write_file("levels/elements.toml", "[elements.sand]\nkind = 'floor'")
	open_campaign([])
	expect_error("boss.toml: it is left out of the campaign")
	assert_eq([manager.get_levels(), manager.start_level(63)], [[1, 8, 63], OK])


func test_a_win_from_a_restored_snapshot_counts_and_pays_once():
	open_campaign([1, 2])
	manager.start_level(1)
	var snapshot := board.get_snapshot()
	for attempt in 2:
		board.restore_snapshot(snapshot)
		await win()
		assert_eq([manager.get_stars(1), manager.get_boosters().hammer], [2, 3])


func test_a_snapshot_of_another_level_counts_for_that_level_also_before_any_start():
	open_campaign([1, 2, 3])
	var snapshots := [3, 2].map(
		func(number):
			manager.start_level(number)
			return board.get_snapshot()
	)
	open_campaign([1, 2, 3])
	for snapshot in snapshots:
		board.restore_snapshot(snapshot)
		await win()
	assert_eq([manager.level, [1, 2, 3].map(manager.get_stars)], [2, [0, 2, 2]])


func test_a_snapshot_from_outside_the_campaign_is_told_not_to_count():
	await start(SMALL)
	var snapshot := board.get_snapshot()
	open_campaign([1])
	manager.start_level(1)
	expect_error("earns no stars")
	board.restore_snapshot(snapshot)
	await wait_for(board.settled)


func test_only_the_managers_boosters_come_from_the_stock():
	open_campaign([1])
	manager.start_level(1)
	await wait_for(board.settled)
	var stock := []
	for user in [board, manager, board]:
		assert_true(user.use_booster("more_moves"))
		await wait_for(board.settled)
		stock.append(manager.get_boosters().more_moves)
	assert_eq(stock, [1, 0, 0])


func test_a_duplicate_has_one_board_and_one_save_of_its_own():
	var original: GameManager = add(GameManager.new())
	original.start_level(1)
	original.save_manager.save_path = SAVE_PATH
	original.paused = true
	var twin: GameManager = add(original.duplicate())
	twin.start_level(2)
	await wait_for(twin.board.settled)
	assert_eq(twin.get_children(), [twin.save_manager, twin.board])
	assert_eq([twin.save_manager.save_path, original.board.can_process()], [SAVE_PATH, false])
