extends GameCase
## The map of a campaign of sixty levels, of which 24 are won.

var _scroll: ScrollContainer


func before_each() -> void:
	use_levels(range(60).map(func(_index: int) -> String: return EASY))
	win_levels(24)
	await launch()
	await press("Play")
	_scroll = node("Scroll")


func test_it_opens_on_the_current_level() -> void:
	assert_near(seen().buttons.Level25[1], 320.0, 2.0)
	assert_has(texts_in(game), "Chapter 3")
	assert_eq(node("StarTotal").text, "72 / 180")
	await press("Level25")
	await press("Start")
	await make_a_move()
	await press("Map")
	assert_near(seen().buttons.Level26[1], 320.0, 2.0)


func test_it_opens_on_the_furthest_level_after_an_old_one_and_after_a_turn() -> void:
	game.get_node("%SwapMode").play(1)
	await rest()
	await press("Start")
	await make_a_move()
	await press("Map")
	for window: Vector2i in [Vector2i(512, 640), Vector2i(844, 390), Vector2i(390, 844)]:
		get_window().size = window
		await rest()
		assert_near(seen().buttons.Level25[1], window.y / 2.0, 2.0, str(window))
		assert_eq([node("Marker").visible, node("Marker").along], [true, 24.0])


func test_a_long_campaign_builds_no_more_than_a_short_one() -> void:
	var few := node("Trail").get_child_count()
	use_levels(range(3000).map(func(_index: int) -> String: return EASY))
	win_levels(2984)
	await launch()
	await press("Play")
	assert_near(buttons().Level2985[1], 320.0, 2.0)
	assert_eq(node("StarTotal").text, "8952 / 9000")
	assert_true(node("Trail").get_child_count() <= few + 1 and few < 24)
	node("Scroll").scroll_vertical = 9_000_000
	await frames(2)
	assert_true("Level1" in buttons() and node("Trail").get_child_count() < 24)
	await press_key(KEY_DOWN)
	await frames(30)
	assert_near(buttons().Level2984[1], 320.0, 2.0, "the keys go on from where they were")


func test_wherever_it_is_scrolled_to_every_level_in_view_is_there() -> void:
	var trail: Trail = node("Trail")
	for top: int in range(0, trail.size.y, 170):
		_scroll.scroll_vertical = top
		await frames()
		for index: int in 60:
			var y := trail.position.y + trail.level_point(index).y
			if y > -60.0 and y < 700.0:
				assert_true(trail.has_node("Level%d" % (index + 1)), "%d at %d" % [index, top])


func test_it_can_be_opened_twice_within_a_frame() -> void:
	for _time: int in 2:
		game.get_node("%Screens").current.back_pressed.emit()
		game.get_node("%SwapMode").show_map()
	await rest()
	assert_near(buttons().Level25[1], 320.0, 2.0)


func test_a_locked_level_shows_a_lock_and_does_not_open() -> void:
	assert_true(node("Level26").get_node("Lock").visible)
	assert_false(node("Level25").get_node("Lock").visible)
	await click(SyntheticInput.center_of(node("Level26")))
	await rest()
	assert_eq(where(), "map")


func test_a_drag_that_begins_on_a_level_scrolls_and_opens_nothing() -> void:
	for gesture: Callable in [swipe, drag]:
		var before := _scroll.scroll_vertical
		var start := point(seen().buttons.Level25)
		await gesture.call(start, start + Vector2(0, 100), 30)
		await frames(120)
		assert_true(_scroll.scroll_vertical <= before - 80, gesture.get_method())
		assert_eq(where(), "map")


func test_a_tap_opens_a_level() -> void:
	await tap(point(seen().buttons.Level24))
	await rest()
	assert_eq([where(), seen().level], ["level/goal_card", 24])
	assert_false(Input.emulate_touch_from_mouse, "the board gets each drag once")


func test_the_wheel_scrolls() -> void:
	var before := _scroll.scroll_vertical
	for pressed: bool in [true, false]:
		SyntheticInput.mouse_button(Vector2(256, 300), pressed, MOUSE_BUTTON_WHEEL_DOWN)
	assert_true(_scroll.scroll_vertical > before)


func test_the_arrow_keys_walk_the_road() -> void:
	for _step: int in 9:
		await press_key(KEY_DOWN)
	await frames(30)
	assert_true(node("Level16").has_focus(true))
	assert_near(seen().buttons.Level16[1], 320.0, 2.0)


func test_each_chapter_has_its_name_on_the_map_and_its_own_backdrop() -> void:
	var backdrops := {}
	var titles := {0: "Sunny Orchard", 20: "Misty Woods", 50: "Starlit Festival"}
	for index: int in titles:
		_scroll.scroll_vertical = roundi(node("Trail").level_point(index).y) - 320
		await frames(2)
		assert_has(texts_in(game), titles[index])
	for number: int in [1, 10, 11, 21, 31, 41, 51, 60]:
		game.get_node("%SwapMode").play(number)
		backdrops[game.get_node("%Level/Backdrop").texture.resource_path.get_file()] = number
	assert_eq(backdrops.values(), [10, 11, 21, 31, 41, 60])


func test_each_land_has_a_name_a_backdrop_and_props_of_its_own() -> void:
	var parts := {}
	for index: int in Chapter.NAMES.size():
		var chapter := Chapter.at(index)
		assert_eq(load(chapter.backdrop).get_size(), Vector2(1280, 1120), chapter.title)
		assert_eq(chapter.props.get_size(), Vector2(800, 400), chapter.title)
		assert_true(chapter.props is DPITexture and load(chapter.backdrop) is DPITexture)
		for part: String in [chapter.title, chapter.backdrop, chapter.props.resource_path]:
			parts[part] = true
	assert_eq(parts.size(), 15 * 3)


func test_no_stop_or_sign_ever_scrolls_under_the_challenges_button() -> void:
	var edge: float = node("Challenges").global_position.x
	for stop: Control in node("Trail").get_children():
		if stop is not Land:
			assert_true(stop.get_global_rect().end.x < edge, stop.name)


func test_a_chapters_sign_fades_before_it_is_behind_the_stars_total() -> void:
	var post: Control = node("Trail").get_children().filter(_is_third_sign)[0]
	for top: int in [200, 30, 100]:
		_scroll.scroll_vertical = roundi(post.position.y) - top
		await frames(2)
		assert_eq(post.modulate.a, 0.0 if top == 30 else 1.0, "at %d" % top)


func test_next_walks_the_marker_to_the_new_level_and_then_opens_its_card() -> void:
	await _win_and_press("Level25", "Next")
	var marker: MapMarker = node("Marker")
	assert_eq([where(), marker.along, node("Level26").disabled], ["map", 24.0, true])
	var began := Engine.get_process_frames()
	await wait_until(func() -> bool: return marker.along > 24.3)
	assert_true(marker.along < 24.7 and marker.is_visible_in_tree())
	await wait_until(func() -> bool: return not node("Level26").disabled)
	assert_eq([where(), marker.along], ["map", 25.0])
	await wait_until(func() -> bool: return popups.top() != null)
	assert_eq([where(), seen().level], ["level/goal_card", 26])
	assert_true(Engine.get_process_frames() - began <= 95, "it takes a second and a half")


func test_any_press_skips_the_walk_and_presses_nothing() -> void:
	var number := 25
	var where_start_will_be := Vector2(256, 440)
	for skip: Callable in [
		click.bind(where_start_will_be),
		tap.bind(Vector2(40, 40)),
		press_key.bind(KEY_ENTER),
		press_key.bind(KEY_ESCAPE),
		pad.bind(JOY_BUTTON_A),
	]:
		await _win_and_press("Level%d" % number, "Next")
		number += 1
		await skip.call()
		assert_eq([where(), seen().level], ["level/goal_card", number], skip.get_method())
		await frames(120)
		assert_eq(where(), "level/goal_card", skip.get_method())
		await press("Close")


func test_going_to_the_map_after_a_win_walks_too_and_stays_there() -> void:
	await _win_and_press("Level25", "Map")
	assert_eq(node("Marker").along, 24)
	await rest()
	await frames(60)
	assert_eq([where(), node("Marker").along, node("Level26").has_focus()], ["map", 25.0, true])


func test_a_handhelds_back_during_the_walk_opens_no_card() -> void:
	await _win_and_press("Level25", "Next")
	game.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(120)
	await press("Play")
	await frames(120)
	assert_eq([where(), node("Marker").along, "Level26" in buttons()], ["map", 25.0, true])


func test_there_is_no_walk_if_nothing_is_unlocked_or_motion_is_reduced() -> void:
	await _win_and_press("Level24", "Next")
	assert_eq([where(), seen().level], ["level/goal_card", 25])
	await rest()
	await follow("Close Settings Display ReducedMotion Close")
	await _win_and_press("Level25", "Next")
	assert_eq([where(), seen().level], ["level/goal_card", 26])


func _is_third_sign(stop: Node) -> bool:
	return stop is PanelContainer and stop.get_node("Lines/Number").number == 3


## Returns without waiting for what the [param button] of the win's popup sets going.
func _win_and_press(level: String, button: String) -> void:
	await follow(level + " Start")
	await make_a_move()
	await click(point(buttons()[button]))
