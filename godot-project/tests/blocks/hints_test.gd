extends BlocksCase
## The lesson and the legend speak of what the player holds.


func test_the_keyboard_is_taught_with_keys_and_no_hand() -> void:
	await _start_lesson(strike.bind([KEY_ENTER]))
	var steps := {KEY_LEFT: ["Left", "Right"], KEY_UP: ["Up"], KEY_SPACE: ["Space"]}
	for key: Key in steps:
		assert_eq([_caps_in("KeyPrompt"), node("Tutor").visible], [steps[key], false])
		strike([key])
		await frames(2)
	assert_eq(_caps_in("KeyPrompt"), [])


func test_a_gamepad_is_taught_its_buttons_until_a_key_is_pressed() -> void:
	await _start_lesson(pad.bind(JOY_BUTTON_A))
	pad(JOY_BUTTON_DPAD_LEFT)
	await frames(2)
	assert_eq([_caps_in("KeyPrompt"), node("Tutor").visible], [["B"], false])
	assert_eq(_caps_in("Legend"), ["B", "Up", "LB"])
	strike([KEY_LEFT])
	assert_eq([_caps_in("KeyPrompt"), _caps_in("Legend")], [["Up"], ["Up", "Space", "C"]])


func test_the_gamepad_that_chose_a_marathon_is_remembered() -> void:
	await launch()
	await press("Blocks")
	pad(JOY_BUTTON_A)
	await rest()
	assert_eq(_caps_in("Legend"), ["B", "Up", "LB"])


func test_a_finger_gets_the_hand_and_a_mouse_gets_the_keys_too() -> void:
	for features: Array in [["mobile"], []]:
		device.features = features
		await _start_lesson(press.bind("Start"))
		assert_true(node("Tutor").visible)
		assert_eq(_caps_in("KeyPrompt"), [] if features else ["Left", "Right"])


func test_a_pause_puts_the_lesson_away_whatever_is_pressed_in_it() -> void:
	await _start_lesson(strike.bind([KEY_ENTER]))
	await press_key(KEY_ESCAPE)
	await rest()
	pad(JOY_BUTTON_DPAD_LEFT)
	assert_eq(_caps_in("KeyPrompt"), [])
	await press_key(KEY_ESCAPE)
	await go()
	assert_eq(_caps_in("KeyPrompt"), ["Left", "Right"])


func test_a_hint_names_the_other_key_when_the_first_is_cleared() -> void:
	await launch_stage("O")
	await follow("Pause Controls ClockwiseKey")
	await press_key(KEY_DELETE)
	assert_eq(_caps_in("Legend"), ["X", "Space", "C"])


func _start_lesson(press_start: Callable) -> void:
	await launch("--mode blocks --level 1 --seed 1")
	await press_start.call()
	await go()
	await frames(2)


func _caps_in(part: String) -> Array:
	var labels := mode.screen.find_child(part).find_children("*", "Label", true, false)
	var caps := labels.filter(func(each): return each is KeyCap and each.is_visible_in_tree())
	return caps.map(func(cap): return cap.accessibility_name)
