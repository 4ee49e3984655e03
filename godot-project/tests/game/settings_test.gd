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
	await press("Chinese")
	for text: String in ["设置", "步数", "第 1 关"]:
		assert_has(texts_in(game), text)
	assert_false(node("English").button_pressed)
	TranslationServer.set_locale("en")
	await launch()
	assert_eq(seen().language, "zh")


func test_the_flag_outranks_the_save_which_outranks_the_system() -> void:
	device.system_language = "fr"
	await launch()
	assert_eq(seen().language, "en")
	device.system_language = "zh"
	await launch()
	assert_eq(seen().language, "zh")
	await press("Settings")
	await press("English")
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


func _slider_point(slider_name: String, along: float) -> Vector2:
	var slider: Slider = node(slider_name)
	return SyntheticInput.window_point(slider, (slider.size - Vector2.ONE) * Vector2(along, 0.5))


func _assert_bus(bus_name: StringName, muted: bool, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	assert_eq(AudioServer.is_bus_mute(bus), muted, bus_name)
	assert_near(AudioServer.get_bus_volume_linear(bus), volume, 0.001, bus_name)
