extends BlocksCase
## From the title to a result and its record.

const AWKWARD_NAMES: PackedStringArray = ['[b]"\\%s{0}', "Object(Node)", "Play", "果 ];#=\n'"]


func test_the_menu_leads_to_each_way_under_the_chosen_rules() -> void:
	await launch()
	await press("Blocks")
	assert_true("Stage1" in seen().buttons and "Stage2" not in seen().buttons)
	await press("Sprint")
	assert_eq([well.get_info().way, well.get_next().length()], ["sprint", 5])
	assert_eq(game.get_node("%Audio").music, &"blocks")
	for button: String in ["Pause", "Menu", "Classic", "Marathon"]:
		await press(button)
	assert_eq([well.get_info().way, well.get_next().length()], ["marathon", 1])
	assert_false(mode.screen.get_node("%Hold").visible)
	await launch("--mode blocks")
	assert_eq(well.get_info().rule_set, "classic")
	for button: String in ["Pause", "Menu", "Back"]:
		await press(button)
	assert_eq(where(), "title")


func test_presses_meant_for_the_last_piece_do_not_dismiss_the_result() -> void:
	await launch("--mode blocks --seed 1")
	await go()
	while popups.top() == null:
		await press_key(KEY_SPACE)
	for _press: int in 4:
		strike([KEY_SPACE])
		pad(JOY_BUTTON_A)
		pad(JOY_BUTTON_B)
		await frames(10)
		assert_eq(where(), "blocks/blocks_result")
	await rest()
	await press_key(KEY_SPACE)
	assert_eq(where(), "blocks")


func test_a_pause_stops_everything_and_hides_the_pieces() -> void:
	await launch_stage("TI")
	strike([KEY_C])
	await press_key(KEY_ESCAPE)
	var before := [piece(), well.get_milliseconds()]
	strike([KEY_C, KEY_X])
	well.press(BlockWell.BUTTON_HARD_DROP)
	await frames(200)
	assert_eq([piece(), well.get_milliseconds()], before)
	assert_eq(mode.screen.get_node("%Next").shapes + mode.screen.get_node("%Held").shapes, "")
	await press_key(KEY_ESCAPE)
	await go()
	await frames(60)
	assert_eq(piece().position.y, before[0].position.y + 1)


func test_restart_begins_wholly_anew() -> void:
	await launch("--mode blocks --seed 3")
	var fresh := _state()
	await go()
	strike([KEY_C])
	SyntheticInput.key(KEY_DOWN, true)
	await top_out()
	assert_has(texts_in(popups.top()), "Game over")
	assert_has(texts_in(popups.top()), "Rank 1")
	await frames(60)
	assert_eq(node("Total").text, str(well.get_score()))
	await press("Restart")
	assert_eq(_state(), fresh)
	await go()
	await frames(30)
	assert_eq(well.get_score(), 0, "no key is still down")
	SyntheticInput.key(KEY_DOWN, false)


func test_a_clear_is_counted_sounded_and_makes_no_node() -> void:
	await launch_stage("I", ROOMY + "well = '''\n###....###\n.#########\n'''\n")
	var nodes := get_tree().get_node_count()
	strike([KEY_SPACE])
	await frames(2)
	assert_true(text_of("Score").to_int() < 136, "the score counts up")
	assert_has(heard(), "block_rows")
	assert_eq(get_tree().get_node_count(), nodes)
	await frames(90)
	assert_eq([text_of("Rows"), text_of("Score")], ["1", "136"])
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	for _frame: int in 120:
		await frames()
		assert_true(Performance.get_monitor(Performance.OBJECT_COUNT) <= objects)


func test_a_bar_shows_how_near_the_goal_is() -> void:
	await launch_stage("O", ROOMY.replace("900000", "100"))
	strike([KEY_SPACE])
	await frames(2)
	assert_near(node("ScoreBar").ratio, well.get_score() / 100.0)
	assert_eq([well.get_score() > 0, node("RowsBar").visible], [true, false])
	await follow("Pause Menu Sprint")
	var rows: ProgressBar = node("RowsBar")
	assert_eq([node("ScoreBar").visible, rows.visible, rows.max_value], [false, true, 40.0])


func test_a_top_ten_shows_all_its_places_without_scrolling() -> void:
	await launch("--mode blocks --lang zh")
	await top_out()
	await press("Records")
	assert_eq(node("List").get_child_count(), 10)
	assert_false(node("Scroll").get_v_scroll_bar().visible)


func test_a_won_stage_opens_the_next_and_a_lost_one_does_not() -> void:
	await launch()
	write_file("stages/01.toml", QUICK)
	write_file("stages/02.toml", QUICK.replace("600", "2"))
	mode.stages.folder = write_file("stages/03.toml", QUICK).get_base_dir()
	for button: String in ["Blocks", "Stage1", "Start"]:
		await press(button)
	await top_out()
	await press("Next")
	await press("Start")
	await await_result()
	assert_has(texts_in(popups.top()), "Time's up")
	assert_has(heard(), "tick")
	await press("Menu")
	assert_true("Stage2" in seen().buttons and "Stage3" not in seen().buttons)


func test_any_name_stays_text_in_the_save_and_on_the_screen() -> void:
	for typed: String in AWKWARD_NAMES:
		await launch("--mode blocks --lang zh")
		await top_out()
		node("PlayerName").text_changed.emit(typed)
	await launch("--lang zh")
	await press("Blocks")
	await press("Records")
	for page: String in ["the history", "the top ten"]:
		for typed: String in AWKWARD_NAMES:
			assert_has(texts_in(popups.top()), typed.replace("\n", " "), page)
		assert_has(texts_in(popups.top()), Time.get_date_string_from_system(), page)
		await press("Next")


func test_a_typed_name_goes_on_this_game_and_the_next() -> void:
	await launch("--mode blocks")
	await top_out()
	await click(SyntheticInput.center_of(node("PlayerName")))
	for letter: String in "Zoë":
		var event := InputEventKey.new()
		event.unicode = letter.unicode_at(0)
		event.pressed = true
		send(event)
	await frames(2)
	await press("Restart")
	await top_out()
	await press("Records")
	assert_eq(texts_in(popups.top()).count("Zoë"), 2)


func test_a_marathon_is_given_up_only_when_asked_twice() -> void:
	await launch("--mode blocks --seed 1")
	await go()
	strike([KEY_SPACE])
	var stack := well.well_text()
	strike([KEY_R, KEY_R])
	await rest()
	await follow("Keep Restart Keep Menu Keep")
	assert_eq([where(), well.well_text()], ["blocks/pause", stack])
	await follow("Restart Erase")
	assert_eq([where(), well.get_score()], ["blocks", 0])


func test_a_replay_can_be_saved_while_and_after_it_is_watched() -> void:
	await launch("--mode blocks --seed 1")
	await top_out()
	var replay := well.get_replay()
	var offers := record(mode.replay_offered)
	await follow("Watch Pause SaveReplay Resume")
	await await_result()
	await press("SaveReplay")
	assert_eq(offers, [[replay], [replay]])


func test_a_name_is_typed_at_once_where_an_arrow_has_led() -> void:
	await launch("--mode blocks --seed 1")
	await top_out()
	await press_key(KEY_UP)
	for letter: String in "Mar":
		var event := InputEventKey.new()
		event.keycode = letter.to_upper().unicode_at(0) as Key
		event.physical_keycode = event.keycode
		event.unicode = letter.unicode_at(0)
		event.pressed = true
		send(event)
		SyntheticInput.key(event.keycode, false)
	await frames(2)
	assert_eq(
		[where(), mode.get_node("Records").get_history()[0].name], ["blocks/blocks_result", "Mar"]
	)
	await press_key(KEY_DOWN)
	assert_true(node("Restart").has_focus())


func test_a_lost_sprint_without_rows_has_no_rank_and_no_loss_a_medal() -> void:
	await launch()
	await follow("Blocks Sprint")
	await top_out()
	assert_eq([node("Rank").text, node("Trophy").visible], ["Not in the top ten", false])
	await follow("Menu Stage1 Start")
	await top_out()
	assert_eq([node("Rank").text, node("Trophy").visible], ["Rank 1", false])


func test_a_lost_stage_shows_how_far_its_goal_was() -> void:
	await launch()
	await follow("Blocks Stage1 Start")
	await top_out()
	assert_has(texts_in(popups.top()), "%d / 600" % well.get_score())


func test_the_touch_buttons_fade_while_a_replay_plays() -> void:
	await launch("--mode blocks")
	await top_out()
	await press("Watch")
	assert_near(node("TouchPad").modulate.a, 0.3)
	mode.play_sprint()
	assert_near(node("TouchPad").modulate.a, 1.0)


func test_a_game_is_watched_again_from_the_result_and_from_its_file() -> void:
	await launch("--mode blocks")
	await top_out()
	var played := [well.get_score(), well.well_text(), well.get_milliseconds()]
	await press("SaveReplay")
	await press("Watch")
	strike([KEY_LEFT, KEY_SPACE])
	await await_result()
	assert_eq([well.get_score(), well.well_text(), well.get_milliseconds()], played)
	var file := DirAccess.get_files_at(ReplayKeeper.FOLDER)[0]
	await launch("--replay " + ReplayKeeper.FOLDER.path_join(file))
	await await_result()
	assert_eq([well.get_score(), well.well_text(), well.get_milliseconds()], played)
	assert_eq(mode.get_node("Records").get_history().size(), 1)


func test_a_bad_stage_or_replay_is_refused_with_file_line_and_cause() -> void:
	var path := write_file("bad.toml", ROOMY + "well = '##'\n")
	var cases := {
		"--mode blocks --level ": "bad.toml:4:9: this row has 2 cells",
		"--replay ": "bad.toml:1:1: `replay` is missing",
	}
	for flags: String in cases:
		expect_error(cases[flags])
		await launch(flags + path)
		assert_has(node("Problems").text, cases[flags])
		await press("Map")
		assert_eq(popups.top(), null)


func test_a_stage_that_does_not_exist_is_bad_usage() -> void:
	await launch("--mode blocks --level 99")
	assert_eq(device.exit_codes, [Main.EXIT_BAD_USAGE])


func _state() -> Array:
	var rules := [well.get_next(), well.get_held(), well.well_text(), piece(), well.get_replay()]
	return rules + Array(texts_in(mode.screen))
