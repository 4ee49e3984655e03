extends ExtraCase

const HARD := 'tags = ["boss", "hard"]\n'
const VERY_HARD := 'tags = ["Very Hard"]\n'


func test_the_map_names_hard_levels_and_reads_only_those_in_view() -> void:
	var levels := range(150).map(func(_index: int) -> String: return HARD + LONG)
	levels[0] = LONG
	levels[2] = VERY_HARD + LONG
	levels[3] = "a bad level is no error until it is played"
	use_levels(levels)
	await launch()
	var built := record(game.get_node("%SwapMode").map.button_built)
	await press("Play")
	var words := [1, 2, 3, 4].map(func(it: int) -> Array: return texts_in(node("Level%d" % it)))
	assert_eq(words, [[], ["Hard"], ["Very hard"], []])
	assert_true(built.size() < 15, str(built.size()))


func test_a_first_win_pays_what_the_card_promises_and_a_second_nothing() -> void:
	use_campaign({NEXT: VERY_HARD + LONG})
	await launch()
	await open_card(NEXT)
	assert_eq(note("HardNote"), ["Very hard"])
	assert_eq(node("HardNote").tooltip_text, "The first win pays extra:")
	assert_eq(node("HardNote").get_node("%NotePictures").get_child_count(), 3)
	await press("Start")
	await finish(true)
	var stock := manager.get_boosters()
	assert_eq([stock.free_swap, stock.more_moves], [3, 2])
	assert_eq(note("HardNote"), ["Very hard", "Your reward includes:"])
	await press("Retry")
	assert_eq(note("HardNote"), ["Very hard"])
	await press("Start")
	await finish(true)
	assert_eq([manager.get_boosters(), note("HardNote")], [stock, []])


func test_the_campaigns_last_cards_have_air_on_the_smallest_screen() -> void:
	win_levels(134)
	for language: String in ["en", "de"]:
		await launch("--lang " + language)
		for number: int in [135, 140, 144, 147, 150]:
			for element: Dictionary in manager.get_level_info(number).elements:
				manager.save_manager.set_value("known", element.name, true)
			for part: String in Array(manager.get_level_info(number).ground) + ["LongPress"]:
				manager.save_manager.set_value("known", part, true)
			await open_card(number)
			var hint := "%s %d" % [language, number]
			assert_eq(node("HardNote").position.y, node("StreakNote").position.y, hint)
			assert_has(node("Task").text, str(board.get_moves_left()), hint)
			assert_eq([node("Task").get_line_count(), node("Limit").visible], [1, false], hint)
			assert_true(
				node("Lessons").size.y <= node("Scroll").size.y or not node("Scroll").visible
			)
			# Countdowns are explained every time, which takes a further row.
			if not node("Scroll").visible:
				assert_true(node("Body").get_theme_constant("separation") >= 10, hint)
				assert_true(node("Card").size.y <= 500.0, "%s: %s" % [hint, node("Card").size])


func test_a_resumed_game_pays_in_the_write_of_its_win() -> void:
	use_campaign({NEXT: HARD + EASY})
	await launch("--level %d" % NEXT)
	await launch()
	await press("Start")
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	await wait_for(board.input_played)
	await launch()
	assert_eq([where(), manager.get_stars(NEXT), manager.get_boosters().free_swap], ["title", 2, 3])
