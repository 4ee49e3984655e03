extends BlocksCase
## Keys, the gamepad and fingers, as real events.


func test_every_key_acts_at_once_and_no_tap_between_two_frames_is_lost() -> void:
	await launch_stage("TIO")
	strike([KEY_LEFT, KEY_LEFT, KEY_LEFT, KEY_RIGHT, KEY_DOWN])
	assert_eq(piece(), Rect2i(1, 0, 3, 2))
	strike([KEY_UP])
	assert_eq(piece(), Rect2i(2, 0, 2, 3))
	strike([KEY_Z, KEY_Z, KEY_X])
	assert_eq(piece(), Rect2i(1, 0, 3, 2))
	strike([KEY_SPACE, KEY_C])
	assert_eq([well.well_text(), well.get_held()], ["..T.......\n.TTT......", "I"])
	await frames(30)
	assert_eq(mode.screen.get_node("%Held").shapes, "I")
	assert_eq(text_of("Score"), "37")
	assert_has(heard(), "block_drop")


func test_a_held_key_repeats_by_the_games_clock_and_the_later_direction_wins() -> void:
	await launch_stage("O")
	SyntheticInput.key(KEY_LEFT, true)
	var echo := InputEventKey.new()
	echo.physical_keycode = KEY_LEFT
	echo.pressed = true
	echo.echo = true
	send(echo)
	await frames(9)
	assert_eq(piece().position.x, 3)
	await frames(3)
	assert_eq(piece().position.x, 1)
	SyntheticInput.key(KEY_RIGHT, true)
	await frames(30)
	assert_eq(piece().position.x, 8)
	SyntheticInput.key(KEY_RIGHT, false)
	await frames(30)
	assert_eq(piece().position.x, 0)
	SyntheticInput.key(KEY_LEFT, false)


func test_losing_the_focus_pauses_and_lets_go_of_every_key() -> void:
	await launch_stage("O")
	SyntheticInput.key(KEY_LEFT, true)
	SyntheticInput.key(KEY_DOWN, true)
	game.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await rest()
	assert_eq(where(), "blocks/pause")
	var before := piece()
	await press("Resume")
	await go()
	await frames(30)
	assert_eq(piece(), before)
	strike([KEY_LEFT, KEY_DOWN])


func test_a_direction_held_in_the_countdown_counts_and_a_drop_does_not() -> void:
	await launch_stage("O")
	strike([KEY_R, KEY_SPACE])
	SyntheticInput.key(KEY_RIGHT, true)
	assert_eq(piece().position.x, 4)
	await go()
	assert_eq([piece().position.x, well.well_text()], [5, ""])
	SyntheticInput.key(KEY_RIGHT, false)


func test_a_gamepad_plays_pauses_and_resumes() -> void:
	await launch_stage("T")
	pad(JOY_BUTTON_DPAD_RIGHT)
	for tilt: float in [0.2, 0.7, 0.8, 1.0, 0.1, -0.1]:
		var motion := InputEventJoypadMotion.new()
		motion.axis_value = tilt
		send(motion)
	await frames(20)
	assert_eq(piece().position.x, 5)
	pad(JOY_BUTTON_B)
	pad(JOY_BUTTON_DPAD_UP)
	assert_eq(well.well_text(), "......T...\n......TT..\n......T...")
	for expected: String in ["blocks/pause", "blocks"]:
		pad(JOY_BUTTON_START)
		await rest()
		assert_eq(where(), expected)
	pad(JOY_BUTTON_START)
	await rest()
	pad(JOY_BUTTON_A)
	await rest()
	assert_eq(where(), "blocks", "A presses Resume")


func test_a_key_is_rebound_swaps_with_its_old_owner_and_outlasts_a_restart() -> void:
	await _open_controls()
	await press("LeftKey")
	await press_key(KEY_A)
	await press("RightKey")
	await press_key(KEY_Z)
	await press("HardDropKey")
	await press_key(KEY_ESCAPE)
	await follow("GamepadTab HoldPad")
	pad(JOY_BUTTON_Y)
	await follow("KeyboardTab HoldOtherKey")
	await press_key(KEY_DELETE)
	var names := ["LeftKey", "CounterclockwiseKey", "HardDropKey", "HoldPad", "HoldOtherKey"]
	var texts := names.map(func(button: String) -> String: return node(button).text)
	assert_eq(texts, ["A", "Right", "Space", "Y", ""])
	await launch_stage("OI")
	strike([KEY_A, KEY_A, KEY_A, KEY_LEFT, KEY_Z, KEY_SHIFT])
	assert_eq(piece().position.x, 2)
	pad(JOY_BUTTON_Y)
	assert_eq(well.get_held(), "O")
	await _open_controls()
	await press("Reset")
	assert_eq(node("LeftKey").text, "Left")
	await press("ClockwiseKey")
	await press_key(KEY_W)
	await press("Close")
	await press("Resume")
	assert_has(texts_in(mode.screen), "W")


func test_no_action_can_be_left_without_a_key_or_a_button() -> void:
	await _open_controls()
	await press("LeftOtherKey")
	await press_key(KEY_SPACE)
	assert_has(texts_in(game), "“Hard drop” would be left with nothing to press.")
	for way: String in ["RightKey", "GamepadTab HoldPad"]:
		await follow(way)
		await press_key(KEY_DELETE)
	var names := ["LeftOtherKey", "HardDropKey", "RightKey", "HoldPad"]
	var texts := names.map(func(button: String) -> String: return node(button).text)
	assert_eq(texts, ["", "Space", "Right", "LB"])


func test_a_saved_action_without_a_key_is_given_one() -> void:
	await launch()
	var saved := {"blocks_left": [KEY_LEFT, KEY_SPACE, -1], "blocks_hard_drop": [-1, -1, 11]}
	manager.save_manager.set_value(BlockBindings.SECTION, "buttons", saved)
	await _open_controls()
	assert_eq([node("HardDropKey").text, node("LeftPad").text], ["A", "Left"])


func test_auto_repeat_is_adjusted_in_the_middle_of_a_game() -> void:
	await _open_controls()
	await press("HandlingTab")
	assert_eq([node("DelayValue").text, node("RateValue").text], ["167 ms", "33 ms"])
	node("Delay").value = 3
	node("Rate").value = 0
	assert_eq([node("DelayValue").text, node("RateValue").text], ["50 ms", "Instant"])
	await press("Close")
	await press("Resume")
	await go()
	SyntheticInput.key(KEY_LEFT, true)
	await frames(3)
	assert_eq(piece().position.x, 0)
	SyntheticInput.key(KEY_LEFT, false)


func test_bad_saved_controls_give_way_to_the_defaults() -> void:
	var buttons := {"blocks_left": [1.5, "a"], "blocks_right": [KEY_D, -1, 999], 3: 4}
	var values := {"buttons": buttons, "delay": -7, "rate": "x", "soft_drop": 0}
	var save := add(SaveManager.new()) as SaveManager
	for key: String in values:
		save.set_value(BlockBindings.SECTION, key, values[key])
	await launch_stage("O")
	strike([KEY_LEFT, KEY_LEFT, KEY_RIGHT])
	assert_eq(piece().position.x, 3)


func test_gestures_move_turn_hold_and_drop() -> void:
	await launch_stage("TIO")
	var start := cell_point(Vector2i(5, 8))
	await swipe(start, cell_point(Vector2i(3, 9)) - Vector2(4, 0))
	assert_eq(piece(), Rect2i(1, -1, 3, 2))
	start = cell_point(Vector2i(5, 8))
	await tap(start)
	assert_eq(piece().size, Vector2i(2, 3))
	await swipe(start, cell_point(Vector2i(5, 12)) + Vector2(0, 4), 30)
	assert_true(piece().position.y >= 3 and well.well_text() == "", "a slow drag does not drop")
	await swipe(start, cell_point(Vector2i(5, 3)))
	assert_eq(well.get_held(), "T")
	await swipe(start, cell_point(Vector2i(7, 15)))
	assert_eq(well.well_text(), "...IIII...")


func test_the_buttons_on_the_screen_take_two_fingers_at_once() -> void:
	device.features = ["mobile"]
	await launch_stage("IO")
	var at: Dictionary = seen().buttons
	SyntheticInput.touch(point(at.Left), true, 0)
	SyntheticInput.touch(point(at.Clockwise), true, 1)
	SyntheticInput.touch(point(at.Clockwise), false, 1)
	assert_eq(piece(), Rect2i(4, -1, 1, 4))
	await frames(20)
	SyntheticInput.touch(point(at.HardDrop), false, 0)
	await tap(point(at.HardDrop))
	await frames(20)
	assert_eq([well.well_text().left(2), piece().position.x], ["I.", 4])
	await tap(SyntheticInput.center_of(mode.screen.get_node("%Hold")))
	assert_eq(well.get_held(), "O")
	strike([KEY_LEFT])
	assert_false("Left" in seen().buttons, "keys put the buttons away")


func test_each_tab_has_full_touch_targets_and_leaves_the_card_as_it_is() -> void:
	await _open_controls()
	var card: Rect2 = node("Card").get_global_rect()
	assert_true(game.get_viewport_rect().encloses(card))
	var tabs := {"GamepadTab": "RestartPad", "HandlingTab": "Delay", "KeyboardTab": "LeftKey"}
	for tab: String in tabs:
		await press(tab)
		assert_eq(tabs.values().filter(func(it): return node(it).is_visible_in_tree()), [tabs[tab]])
		assert_true(node(tabs[tab]).size.y >= 58.0, tab)
		assert_eq(node("Card").get_global_rect(), card, tab)


func test_a_gamepad_opens_the_controls_at_its_own_tab() -> void:
	await launch()
	await press("Blocks")
	node("Controls").grab_focus()
	pad(JOY_BUTTON_A)
	await rest()
	assert_true(node("GamepadTab").has_focus(true) and "HoldPad" in buttons())


func test_reset_restores_only_its_own_tab() -> void:
	await _open_controls()
	var bindings: BlockBindings = mode.get_node("Bindings")
	bindings.bind(&"blocks_left", BlockBindings.Slot.KEY, KEY_A)
	bindings.bind(&"blocks_left", BlockBindings.Slot.PAD, JOY_BUTTON_Y)
	var names := func() -> Array:
		return [0, 2].map(func(it): return bindings.name_of(&"blocks_left", it))
	await follow("HandlingTab Reset")
	assert_eq(names.call(), ["A", "Y"])
	node("Delay").value = 3
	await follow("GamepadTab Reset")
	assert_eq([names.call(), node("DelayValue").text], [["A", "Left"], "50 ms"])


func test_reset_restores_auto_repeat_too() -> void:
	await _open_controls()
	await press("HandlingTab")
	node("Delay").value = 3
	await press("Reset")
	assert_eq(node("DelayValue").text, "167 ms")
	await _open_controls()
	assert_eq(node("DelayValue").text, "167 ms")


func _open_controls() -> void:
	await launch_stage("O")
	await press("Pause")
	await press("Controls")
