extends TourCase
## On every screen and popup, in every language: nothing overflows, is too small to touch, or is
## left in Godot's gray.

const PseudoLanguage := preload("pseudo_language.gd")
## For the checks that do not go through all languages.
const LANGUAGES: PackedStringArray = ["en", "zh", PseudoLanguage.LOCALE]
## The canvas is 512 px wide, so this is 44 points on a phone that is 390 points wide.
const TOUCH_SIZE := 58.0
const CROWDED_GOALS := """[goal]
score = 9000000
collect = { red = 999, orange = 999, yellow = 999, green = 999, blue = 999, purple = 999 }
"""


func before_each() -> void:
	add(PseudoLanguage.new())


func test_every_screen_in_english() -> void:
	await tour("en", "usual", _check_layout.unbind(1))
	for path: String in project_files("res://"):
		var scene := FileAccess.get_file_as_string(path)
		if path.ends_with(".tscn") and '\nid = "' in scene:
			assert_has(visited, scene.get_slice('\nid = "', 1).get_slice('"', 0), path)


func test_every_screen_in_each_translation() -> void:
	for language: String in Languages.all():
		if language not in [Languages.ENGLISH, PseudoLanguage.LOCALE]:
			await tour(language, "usual", _check_layout.unbind(1))


func test_every_screen_in_a_pseudo_language_that_is_two_fifths_longer() -> void:
	await tour(PseudoLanguage.LOCALE, "usual", _check_layout.unbind(1))


func test_every_screen_on_a_tall_phone() -> void:
	await tour("en", "tall", _check_layout.unbind(1))


func test_every_screen_in_a_wide_window() -> void:
	await tour("zh", "wide", _check_layout.unbind(1))


func test_a_handhelds_settings_fit_the_safe_area() -> void:
	device.features = ["mobile"]
	await launch()
	await press("Settings")
	assert_has(seen().buttons, "Vibration")
	_check_layout()


func test_what_godot_draws_on_its_own_is_themed() -> void:
	var theme: Theme = load("res://ui/theme.tres")
	for type: String in ["PopupMenu", "TooltipPanel"]:
		assert_true(theme.has_stylebox(&"panel", type), type)
	for type: String in ["VScrollBar", "HScrollBar", "LineEdit", "TextEdit", "HSlider", "Button"]:
		for style: String in ThemeDB.get_default_theme().get_stylebox_list(type):
			assert_true(theme.has_stylebox(style, type), "%s of %s" % [style, type])


func test_boosters_challenges_and_a_resumed_game() -> void:
	use_levels([LONG])
	for language: String in LANGUAGES:
		await launch("--level 1 --lang " + language)
		for button: String in ["Start", "Hammer", "Cancel", "FreeSwap", "Cancel", "Undo", "Cancel"]:
			await press(button)
			_check_layout()
		await make_a_move()
		var way := "Undo Cancel Pause Map Level1 Close Challenges Daily Start Pause Map Challenges"
		for button: String in (way + " Minute Start").split(" "):
			await press(button)
			_check_layout()


func test_a_win_with_a_record_and_two_rewards() -> void:
	for language: String in LANGUAGES:
		use_levels([EASY.replace("9000000", "3").replace("moves = 2", "moves = 50"), EASY])
		await launch("--level 1 --lang " + language)
		manager.save_manager.clear_save()
		manager.save_manager.set_value("records", "best_scores", {1: 1})
		await follow("Start Pause Retry Start")
		await make_a_move()
		await frames(120)
		assert_eq([node("Record").visible, node("Prizes").get_child_count()], [true, 2])
		_check_layout()


func test_a_notice_hides_no_button() -> void:
	use_levels([LONG])
	for shape: Vector2i in SHAPES.values():
		get_window().size = shape
		await launch()
		for way: String in ["Help Close", "Play", "Level1 Start Pause"]:
			await follow(way)
			var notice: Notice = game.get_node("%Notice")
			notice.announce("Your save was damaged and has been set aside.", "A line of detail.")
			await frames(40)
			_check_layout()
			for button: String in buttons():
				var place: Rect2 = node(button).get_global_rect()
				assert_false(
					place.intersects(notice.get_global_rect()), "%s in %s" % [button, shape]
				)
		await press("Map")


func test_a_notice_leaves_most_of_the_logo_in_view() -> void:
	await launch()
	var notice: Notice = game.get_node("%Notice")
	notice.announce("Your save was damaged and has been set aside.", "A line of detail.")
	await frames(40)
	var logo: Rect2 = front().get_node("Logo").get_global_rect()
	assert_true(logo.intersection(notice.get_global_rect()).get_area() < logo.get_area() / 4.0)


func test_a_refusal_is_as_tall_as_its_text_until_that_must_scroll() -> void:
	await launch()
	for lines: int in [1, 3, 40]:
		popups.close_all()
		popups.open(SwapMode.LEVEL_ERROR_POPUP).present("\n".join(range(lines).map(str)))
		await rest()
		_check_layout()
		var spare: float = node("Scroll").size.y - node("Problems").get_minimum_size().y
		assert_true(spare < 0.0 if lines == 40 else spare >= 0.0 and spare < 20.0, str(lines))
		assert_eq(node("Scroll").get_v_scroll_bar().visible, lines == 40, "%d lines" % lines)


func test_every_shipped_goal_card_shows_its_whole_name_and_tip() -> void:
	for language: String in LANGUAGES:
		await launch("--lang " + language)
		for number: int in manager.get_levels():
			game.get_node("%SwapMode").play(number)
			await rest()
			_check_layout()
			for label: Label in [node("LevelName"), node("Tip")]:
				assert_eq(label.get_visible_line_count(), label.get_line_count(), label.text)


func test_a_level_with_too_much_of_everything() -> void:
	var words := 'name = "%s"\ntip = "%s"\n' % ["Wide ".repeat(12), "很长的提示".repeat(30)]
	use_levels([words + "moves = 10000\n" + OPEN_BOARD + CROWDED_GOALS])
	await launch("--level 1")
	assert_eq(where(), "level/goal_card")
	_check_layout()
	await press("Start")
	_check_layout()
	get_window().size = Vector2i(int(LevelLayout.WIDE), 640)
	await rest()
	for button: String in ["FreeSwap", "Cancel", "Undo", "Cancel"]:
		await press(button)
		_check_layout()
		for part: Control in [node("Hud"), node("Boosters"), node("Prompt")]:
			assert_false(part.get_global_rect().intersects(board.get_global_rect()), part.name)


func test_up_to_four_goals_are_large_beside_the_board() -> void:
	var wanted := ["red = 100", "blue = 30", "green = 5", "yellow = 20"]
	for count: int in range(1, wanted.size() + 1):
		var goals := "[goal]\ncollect = { %s }\n" % ", ".join(wanted.slice(0, count))
		await launch_level("moves = 9\n" + OPEN_BOARD + goals)
		get_window().size = Vector2i(int(LevelLayout.WIDE), 640)
		await rest()
		_check_layout()
		for index: int in count:
			var icon: Rect2 = node("Hud").goal_rect(index)
			assert_true(minf(icon.size.x, icon.size.y) >= 54.0, "%s of %d goals" % [icon, count])
			assert_true(node("GoalPanel").get_global_rect().encloses(icon))
		assert_false(
			node("LimitPanel").get_global_rect().intersects(node("Place").get_global_rect())
		)
		get_window().size = SHAPES.usual


func test_a_lessons_line_and_the_banner_hide_neither_the_hud_nor_a_booster() -> void:
	for window: Vector2i in SHAPES.values() + [Vector2i(390, 664)]:
		get_window().size = window
		await launch("--level 1")
		await press("Start")
		node("Banner").proclaim("5 moves left!")
		await frames(30)
		for line: Label in [node("Banner"), node("Tutor").get_node("Caption")]:
			for part: String in ["LimitPanel", "GoalPanel", "ScorePanel", "Boosters", "Pause"]:
				var place: Rect2 = node(part).get_global_rect()
				assert_false(line.get_global_rect().intersects(place), "%s %s" % [part, window])


func test_blocks_mode_suits_a_phones_browser_either_way_up() -> void:
	device.features = ["mobile"]
	get_window().size = Vector2i(390, 664)
	await launch("--mode blocks --level 2")
	await press("Start")
	_check_layout()
	assert_true(node("Well").get_cell_rect(Vector2i.ZERO).size.x * 10.0 > 0.6 * game.size.x)
	assert_true(node("TimePlaque").get_global_rect().end.y < node("Clockwise").global_position.y)
	get_window().size = Vector2i(740, 340)
	await rest()
	_check_layout()
	for button: Button in node("TouchPad").get_children():
		var place := get_viewport().get_final_transform() * button.get_global_rect()
		assert_true(place.size.y >= 70.0, button.name + " is large")
		assert_true(place.end.x < 180.0 or place.position.x > 560.0, button.name + " is at a side")


func test_blocks_mode_on_a_small_phone_with_a_long_name() -> void:
	device.features = ["mobile"]
	for language: String in LANGUAGES:
		await launch("--lang " + language)
		await follow("Blocks Marathon")
		_check_layout()
		while popups.top() == null:
			await press_key(KEY_SPACE)
		await rest()
		node("PlayerName").text_changed.emit("W".repeat(20))
		for button: String in ["Records", "Previous", "Close", "Menu"]:
			_check_layout()
			await press(button)
		_check_layout()


func test_the_largest_practice_board_and_every_card_of_orb_mode() -> void:
	for language: String in LANGUAGES:
		await launch("--lang " + language)
		for button: String in "Orbs Practice Edit Large Use Back".split(" "):
			await press(button)
			_check_layout()
		var mode: OrbMode = game.get_node("%OrbMode")
		for number: int in range(1, mode.progress.count() + 1):
			mode.play(number)
			await rest()
			_check_layout()
			assert_eq(node("Tip").get_visible_line_count(), node("Tip").get_line_count())


func _check_layout() -> void:
	var canvas := game.get_viewport_rect().grow(0.5)
	var place := where()
	for control: Control in game.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree() or board.is_ancestor_of(control):
			continue
		var about := "%s at %s in %s" % [control.name, place, TranslationServer.get_locale()]
		if control is BaseButton or control is Slider:
			assert_true(minf(control.size.x, control.size.y) >= TOUCH_SIZE, about + " is touchable")
			_check_themed(control, &"focus", about)
			_check_themed(control, &"slider" if control is Slider else &"normal", about)
		if control is Button and control.clip_text:
			_check_whole(control, about)
		if control is PanelContainer:
			_check_themed(control, &"panel", about)
		if control is Label and control.autowrap_mode != TextServer.AUTOWRAP_OFF:
			assert_eq(control.autowrap_mode, TextServer.AUTOWRAP_WORD_SMART, about)
		if control is Backdrop:
			var picture: Rect2 = control.get_global_transform() * control.picture_rect()
			assert_true(picture.grow(1.0).encloses(canvas), about + " fills the window")
		var is_content := control is Label or control is BaseButton or control is PanelContainer
		if is_content and control.find_parent("Scroll") == null:
			assert_true(canvas.encloses(control.get_global_rect()), about + " is on the screen")
		if control is Label and control.get_parent() is Container:
			var room: Rect2 = control.get_parent().get_global_rect().grow(1.0)
			assert_true(room.encloses(control.get_global_rect()) or _is_loose(control), about)


## Scrolled, or springing back to its size.
func _is_loose(label: Label) -> bool:
	return label.get_parent() is ScrollContainer or label.scale.x > 1.0


func _check_whole(button: Button, about: String) -> void:
	var unclipped: Button = button.duplicate(0)
	unclipped.clip_text = false
	button.add_sibling(unclipped)
	assert_true(unclipped.get_minimum_size().x <= button.size.x, about + " shows its whole text")
	unclipped.free()


func _check_themed(control: Control, style: StringName, about: String) -> void:
	assert_has(control.get_theme_stylebox(style).resource_path, "ui/theme.tres", about)
