extends GameCase
## Carrying the progress to another device in a file.

const FILE := "user://progress.cfg"
const ALL_MODES := "res://tests/kit/saves/version_1_all_modes.cfg"
const REFUSAL := "This file cannot be imported. Nothing has changed."


func test_progress_goes_to_another_device_which_keeps_its_settings() -> void:
	DirAccess.copy_absolute(ALL_MODES, SAVE_PATH)
	device.chosen_file = FILE
	await launch("--lang en")
	await follow("Settings More Export")
	assert_has(texts_in(game), "Your progress has been exported.")

	save_path = "user://other/save.cfg"
	await launch()
	manager.save_manager.set_value("orbs", "stars_9", 1)
	await follow("Settings Music More Import")
	assert_has(seen().texts, "Stars now: 0")
	assert_has(seen().texts, "Stars in the file: 9")
	await press("Erase")
	assert_has(texts_in(game), "Your progress has been imported.")
	for _start: int in 2:
		var orbs: OrbProgress = game.get_node("%OrbMode").progress
		var records: BlockRecords = game.get_node("%BlocksMode/Records")
		assert_eq([where(), seen().stars["2"], seen().boosters.hammer], ["title", 2, 17])
		assert_eq([orbs.stars_of(1), orbs.stars_of(9), records.get_history().size()], [3, 0, 1])
		assert_eq([seen().language, node("Preferences").is_on("music_on")], ["en", false])
		await launch()
	assert_eq([manager.resume("5"), board.get_score()], [OK, 320])


func test_nothing_is_replaced_unless_the_player_agrees() -> void:
	win_levels(1)
	var before := FileAccess.get_file_as_bytes(SAVE_PATH)
	await launch()
	await follow("Settings More Import Export")
	assert_eq([where(), game.get_node("%Notice").visible], ["title/settings", false])
	device.chosen_file = ALL_MODES
	await press("Import")
	await press_key(KEY_ENTER)
	await rest()
	assert_eq([where(), FileAccess.get_file_as_bytes(SAVE_PATH)], ["title/settings", before])


func test_a_bad_file_changes_nothing_and_is_explained() -> void:
	win_levels(3)
	var good := FileAccess.get_file_as_string(SAVE_PATH)
	var causes := {
		"": "it is empty",
		good.left(good.find("[end]")): "it is cut off",
		good.replace("version=1", "version=2"): "newer version",
		good.replace("max_unlocked=4", 'max_unlocked=Object(Node,"name":"x")'): "line",
		good + ";".repeat(3 << 20): "larger than 1 MiB",
		"[audio]\nmusic=70.0\n": "it is not a save of this game",
		LONG: "line",
	}
	await launch()
	await follow("Settings More")
	for text: String in causes:
		device.chosen_file = write_file("bad.cfg", text)
		await _assert_refused(causes[text], good)
		expect_error("cannot import the file")
		assert_ne(manager.save_manager.import_save(text.to_utf8_buffer()), OK)
	device.chosen_file = "user://gone/bad.cfg"
	await _assert_refused("it cannot be read", good)


func test_every_kept_save_can_be_imported() -> void:
	var folder := ALL_MODES.get_base_dir()
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() == "cfg":
			var contents := FileAccess.get_file_as_bytes(folder.path_join(file))
			assert_eq(SaveManager.check_save(contents), "", file)


func test_an_export_that_fails_or_has_nothing_says_so() -> void:
	await launch()
	await follow("Settings More Export")
	assert_has(texts_in(game), "There is no progress to export yet.")
	win_levels(1)
	device.chosen_file = "user://no/such/folder.cfg"
	await press("Export")
	assert_has(texts_in(game), "The file could not be written.")


func test_neither_is_offered_over_a_game() -> void:
	await launch_level(LONG)
	await follow("Pause Settings More")
	for button: String in ["Export", "Import", "Replays"]:
		assert_false(button in buttons(), button)


func test_without_a_dialog_of_the_system_godots_asks() -> void:
	var answers := []
	var ask := func(new_name: String):
		answers.append(await Platform.new().choose_file("", new_name))
	for new_name: String in ["new.cfg", ""]:
		ask.call(new_name)
		await frames(2)
		var dialog: FileDialog = get_tree().root.find_children("*", "FileDialog", true, false)[0]
		assert_true(get_window().get_visible_rect().encloses(Rect2(dialog.position, dialog.size)))
		dialog.current_dir = OS.get_user_data_dir()
		dialog.current_file = new_name
		(dialog.get_ok_button() if new_name else dialog.get_cancel_button()).pressed.emit()
		await frames(3)
	assert_eq(answers, [OS.get_user_data_dir().path_join("new.cfg"), ""])


func _assert_refused(cause: String, save: String) -> void:
	await press("Import")
	var told := texts_in(game.get_node("%Notice"))
	assert_eq([where(), told[0], told[1].get_slice(":", 0)], ["title/settings", REFUSAL, "bad.cfg"])
	assert_has(told[1], cause)
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), save)
