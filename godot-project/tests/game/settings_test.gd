extends GameCase
## Settings reach the buses and the texts at once, and outlast a restart.


func test_hints_can_be_switched_off_for_good() -> void:
	await launch()
	assert_eq(board.hint_delay, 5.0)
	await press("Settings")
	await press("Hints")
	assert_eq(board.hint_delay, 0.0)
	await launch()
	await press("Settings")
	assert_eq([board.hint_delay, node("Hints").button_pressed], [0.0, false])


func test_hints_that_are_switched_on_in_a_level_start_without_a_move() -> void:
	await launch_level(LONG)
	await follow("Pause Settings Hints Close Resume")
	await make_a_move()
	await follow("Pause Settings Hints Close Resume")
	var pieces := board.find_children("*", "Piece", true, false)
	var places := func() -> Array: return pieces.map(func(it: Piece): return it.position)
	var at_rest: Array = places.call()
	await frames(240)
	assert_eq(places.call(), at_rest)
	await wait_until(func() -> bool: return places.call() != at_rest, "two pieces stir", 120)


func test_switches_and_volumes_reach_the_buses_and_persist() -> void:
	await launch()
	_assert_bus(&"SFX", false, 0.8)
	_assert_bus(&"Music", false, 0.5)
	await press("Settings")
	await click(_slider_point("SoundVolume", 0.5))
	await drag(_slider_point("MusicVolume", 0.5), _slider_point("MusicVolume", 1.0))
	await press("Music")
	_assert_bus(&"SFX", false, 0.5)
	_assert_bus(&"Music", true, 1.0)
	AudioServer.set_bus_layout(load("res://audio/buses.tres"))
	await launch()
	_assert_bus(&"SFX", false, 0.5)
	_assert_bus(&"Music", true, 1.0)
	await press("Settings")
	assert_eq([node("Music").button_pressed, node("MusicVolume").value], [false, 1.0])
	await press("Sound")
	_assert_bus(&"SFX", true, 0.5)


func test_the_language_changes_at_once_and_persists() -> void:
	await launch_level(LONG)
	await press("Pause")
	await press("Settings")
	await follow("Language Chinese")
	for text: String in ["设置", "步数", "第 1 关"]:
		assert_has(texts_in(game), text)
	assert_eq(node("Language").text, "简体中文")
	TranslationServer.set_locale("en")
	await launch()
	assert_eq(seen().language, "zh")


func test_the_flag_outranks_the_save_which_outranks_the_system() -> void:
	device.system_language = "tlh"
	await launch()
	assert_eq(seen().language, "en")
	device.system_language = "zh"
	await launch()
	assert_eq(seen().language, "zh")
	await press("Settings")
	await follow("Language English")
	await launch("--lang zh")
	assert_eq(seen().language, "zh")
	await launch()
	assert_eq(seen().language, "en")


func test_a_save_that_fails_is_told() -> void:
	save_path = write_file("not_a_folder", "").path_join("save.cfg")
	await launch()
	await press("Settings")
	expect_error("cannot write")
	await press("Sound")
	assert_has(texts_in(game), "Your progress could not be saved.")
	_assert_bus(&"SFX", true, 0.8)


func test_a_damaged_save_is_told() -> void:
	write_file(SAVE_PATH.get_file(), "[progress]\ncurrent_level={{{")
	expect_error("damaged")
	await launch()
	assert_has(texts_in(game), "Your save was damaged and has been set aside.")
	assert_has(texts_in(game), "There was no good copy, so the game starts anew.")


func test_a_restored_save_is_told_wholly_in_the_players_language() -> void:
	win_levels(3)
	write_file(SAVE_PATH.get_file(), "[progress]\ncurrent_level={{{")
	expect_error("damaged")
	await launch("--lang zh")
	assert_eq(texts_in(node("Notice")), ["存档已损坏，原文件已另行保留。", "已从最近的完好备份继续。"])


func test_fill_screen_widens_the_view_until_it_is_switched_off() -> void:
	assert_eq(ProjectSettings.get_setting("display/window/stretch/aspect"), "keep")
	get_window().size = Vector2i(1600, 800)
	await launch()
	assert_eq([game.size, node("Screens").size], [Vector2(1280, 640), Vector2(1280, 640)])
	await follow("Settings Display FillScreen")
	assert_eq(node("FillScreen").get_viewport_rect().size, Vector2(512, 640))
	await follow("Close Play")
	assert_eq([where(), node("Screens").size.round()], ["map", Vector2(512, 640)])
	await launch()
	assert_eq(game.size, Vector2(512, 640))


func test_a_new_window_suits_the_screen() -> void:
	var shape := Vector2i(512, 640)
	assert_eq(Platform.window_rect(Rect2i(0, 0, 1920, 1000), shape), Rect2i(616, 70, 688, 860))
	assert_eq(Platform.window_rect(Rect2i(100, 0, 400, 2000), shape), Rect2i(128, 785, 344, 430))


func test_full_screen_comes_back_unless_the_system_took_it_away() -> void:
	await launch()
	await follow("Settings Display FullScreen")
	assert_true(device.full_screen)
	device.full_screen = false
	await launch()
	assert_true(device.full_screen)
	await follow("Settings Display")
	device.full_screen = false
	device.full_screen_changed.emit()
	assert_false(popups.top().get_node("%FullScreen").button_pressed)
	await launch()
	assert_false(device.full_screen)


func test_speed_and_reduced_motion_reach_every_board() -> void:
	await launch()
	await follow("Settings Display Fastest ReducedMotion")
	await launch()
	for orbs: OrbBoard in game.find_children("*", "OrbBoard", true, false):
		assert_eq([orbs.animation_speed, orbs.reduced_motion], [2.0, true])
	assert_eq([board.animation_speed, board.reduced_motion], [2.0, true])
	assert_true(node("Well").reduced_motion)
	await frames(40)
	assert_eq(node("Logo").scale, Vector2.ONE)


func test_reduced_motion_follows_the_system_until_it_is_set() -> void:
	device.asks_for_less_motion = true
	await launch()
	assert_true(board.reduced_motion)
	await follow("Settings Display ReducedMotion")
	await launch()
	assert_false(board.reduced_motion)


func test_clearing_the_progress_asks_first_and_keeps_the_settings() -> void:
	win_levels(3)
	await launch()
	manager.save_manager.set_value("orbs", "stars_1", 3)
	manager.save_manager.set_value("orbs", "drag_seconds", 15)
	await follow("Play Settings Music More Clear")
	await press_key(KEY_ENTER)
	await rest()
	assert_eq([where(), seen().stars["1"]], ["map/settings", 3], "Enter keeps it")
	await follow("Clear Erase")
	assert_eq([where(), seen().stars["1"]], ["title", 0])
	await launch()
	var orbs: OrbProgress = game.get_node("%OrbMode").progress
	assert_eq([manager.get_current_level(), orbs.stars_of(1), orbs.drag_seconds], [1, 0, 15])
	_assert_bus(&"Music", true, 0.5)
	await follow("Play Level1 Start Pause Settings More")
	assert_false("Clear" in seen().buttons, "not under a game")


func _slider_point(slider_name: String, along: float) -> Vector2:
	var slider: Slider = node(slider_name)
	return SyntheticInput.window_point(slider, (slider.size - Vector2.ONE) * Vector2(along, 0.5))


func _assert_bus(bus_name: StringName, muted: bool, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	assert_eq(AudioServer.is_bus_mute(bus), muted, bus_name)
	assert_near(AudioServer.get_bus_volume_linear(bus), volume, 0.001, bus_name)
