extends GameCase
## What phones, tablets and browsers do to the game, sent as the system sends it.

const SUSPENSIONS: Array[int] = [
	NOTIFICATION_APPLICATION_PAUSED,
	NOTIFICATION_APPLICATION_FOCUS_OUT,
	NOTIFICATION_WM_WINDOW_FOCUS_OUT,
]


func test_a_suspension_saves_and_pauses_a_timed_level() -> void:
	await launch_level(TIMED)
	for what: int in SUSPENSIONS:
		DirAccess.remove_absolute(SAVE_PATH)
		game.propagate_notification(what)
		assert_true(FileAccess.file_exists(SAVE_PATH), "saved within notification %d" % what)
		await rest()
		assert_eq([where(), manager.paused], ["level/pause", true])
		await _notify(what)
		await press("Resume")
		assert_eq(where(), "level")


func test_on_x11_a_blink_of_the_focus_is_no_suspension() -> void:
	await launch_level(TIMED)
	node("SystemEvents").waits_out_blinks = true
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	await frames()
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_IN)
	await frames(20)
	assert_eq(where(), "level")
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_OUT)
	await frames(20)
	assert_eq(where(), "level/pause")


func test_a_suspension_leaves_a_level_with_moves_running() -> void:
	await launch_level(LONG)
	await _notify(NOTIFICATION_APPLICATION_PAUSED)
	assert_eq(where(), "level")


func test_a_suspension_writes_the_stars_that_an_earlier_save_lost() -> void:
	var obstacle := write_file("folder", "")
	save_path = obstacle.path_join("save.cfg")
	# As the level is dealt, and as it is started.
	expect_error("cannot write")
	expect_error("cannot write")
	await launch_level(EASY)
	expect_error("cannot write")
	await make_a_move()
	DirAccess.remove_absolute(obstacle)
	DirAccess.make_dir_absolute(obstacle)
	await _notify(NOTIFICATION_APPLICATION_PAUSED)
	await launch()
	assert_eq(seen().stars["1"], 2)


func test_back_goes_one_step_though_it_fires_twice() -> void:
	await launch_level(LONG)
	await press("Pause")
	await press("Settings")
	for expected: String in ["level/pause", "level", "level/pause"]:
		await _press_back()
		assert_eq(where(), expected)
	await press("Map")
	await _press_back()
	assert_eq([where(), device.exit_codes], ["title", []])
	await _press_back()
	assert_eq(device.exit_codes, [0])


func test_escape_goes_back_too_but_never_quits() -> void:
	await launch_level(EASY)
	for expected: String in ["level/pause", "level"]:
		await _press_escape()
		assert_eq(where(), expected)
	await make_a_move()
	for expected: String in ["map", "title", "title"]:
		await _press_escape()
		assert_eq(where(), expected)
	assert_eq(device.exit_codes, [])


func test_nothing_lies_under_a_notch() -> void:
	device.notch = Vector2(90, 50)
	await launch_level(LONG)
	get_window().size = Vector2i(768, 960)
	await rest()
	var safe := Rect2(0, 90, 768, 820).grow(0.5)
	for control: Control in [node("Hud"), node("Pause"), board]:
		for corner: Vector2 in [Vector2.ZERO, control.size]:
			assert_true(safe.has_point(SyntheticInput.window_point(control, corner)), control.name)
	await make_a_move()
	assert_eq(board.get_moves_left(), 98)


func test_a_handheld_has_no_pointer_until_a_real_mouse_moves() -> void:
	await launch()
	assert_true(device.pointer_shown)
	device.features = ["web", "web_android"]
	await launch()
	await swipe(Vector2(50, 300), Vector2(90, 300))
	assert_false(device.pointer_shown)
	SyntheticInput.mouse_move(Vector2.ZERO, Vector2.ONE)
	assert_true(device.pointer_shown)


func test_quit_is_offered_only_where_a_game_may_quit() -> void:
	for feature: String in ["web", "ios"]:
		device.features = [feature]
		await launch()
		assert_false("Quit" in seen().buttons, feature)
	device.features = ["android"]
	await launch()
	await press("Quit")
	assert_eq(device.exit_codes, [0])


func _notify(what: int) -> void:
	game.propagate_notification(what)
	await rest()


func _press_back() -> void:
	game.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(3)
	await _notify(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(20)


func _press_escape() -> void:
	await press_key(KEY_ESCAPE)
	await rest()


func test_a_handheld_vibrates_even_when_muted_until_that_is_switched_off() -> void:
	await launch_level(LONG)
	await make_a_move()
	assert_eq(device.vibrations, [], "a desktop")
	device.features = ["mobile"]
	await launch_level(LONG)
	await follow("Pause Settings Sound Close Resume")
	await make_a_move()
	assert_has(device.vibrations, 12)
	await follow("Pause Settings Vibration Close Resume")
	device.vibrations.clear()
	await make_a_move()
	assert_eq(device.vibrations, [])


func test_an_app_on_a_phone_draws_every_frame() -> void:
	for features: Array in [["mobile"], ["web", "web_android"], []]:
		device.features = features
		device.open_window(get_window())
		assert_eq(OS.low_processor_usage_mode, "mobile" not in features, str(features))
	OS.low_processor_usage_mode = false
