extends "save_case.gd"


func test_no_save_is_empty_and_has_the_defaults():
	assert_eq(saves.load_game(), {})
	assert_eq(saves.get_value("settings", "sfx_volume", null), 0.8)
	assert_eq(saves.get_value("mine", "coins", 7), 7)
	assert_eq(autofree(SaveManager.new()).save_path, "user://match3_save.cfg")


func test_every_kept_save_opens_whole_and_survives_a_write():
	var wanted := {
		"current_level": 4,
		"max_unlocked": 5,
		"stars": {1: 3, 2: 2, 3: 3, 4: 1},
		"sound_on": true,
		"music_on": false,
		"sfx_volume": 0.8,
		"music_volume": 0.25,
		"last_save": "2026-04-14 09:30:00"
	}
	for file_name in ["unversioned.cfg", "unversioned_typed.cfg", "version_1.cfg"]:
		replace_save(FileAccess.get_file_as_bytes("res://tests/kit/saves/" + file_name))
		assert_eq(saves.load_game(), wanted, file_name)
		assert_eq(saves.set_value("mine", "coins", 3), OK)
		assert_eq(saves.load_game().merged({"last_save": wanted.last_save}, true), wanted)


func test_the_file_is_a_config_file_from_version_to_end_mark():
	var stars: Dictionary[int, int] = {2: 1}
	saves.set_value("mine", "coins", 3)
	assert_eq(saves.save_game(2, 3, stars, false, true, 1, 0), OK)
	var file := ConfigFile.new()
	assert_eq(file.load(SAVE_PATH), OK)
	assert_eq([file.get_sections()[0], file.get_sections()[-1]], ["format", "end"])
	assert_eq([file.get_value("stars", "data"), file.get_value("mine", "coins")], [{2: 1}, 3])
	assert_true(file.get_value("meta", "last_save").match("????-??-?? ??:??:??"))


func test_a_save_from_notepad_loads():
	save_level(4)
	var text := "\ufeff" + FileAccess.get_file_as_string(SAVE_PATH).replace("\n", "\r\n")
	for bytes in [text.to_utf8_buffer(), text.to_utf16_buffer()]:
		replace_save(bytes)
		assert_eq(saves.load_game().current_level, 4)


func test_a_bad_value_costs_only_itself():
	save_level(4)
	edit_save("current_level=4", 'current_level="four"')
	edit_save("0.25", "7")
	edit_save("1: 3", '1: 3, 2: 9, "x": 1, "3": 2')
	var game := saves.load_game()
	assert_eq([game.current_level, game.music_volume, game.max_unlocked], [1, 0.5, 5])
	assert_eq(game.stars, {1: 3, 3: 2})


func test_bad_arguments_change_nothing():
	save_level(4)
	var before := FileAccess.get_file_as_string(SAVE_PATH)
	var attempts := {
		"level number from 1": save_level.bind(0),
		"from 0 to 3": saves.save_game.bind(1, 1, {1: 4}, true, true, 1, 1),
		"from 0 to 1": saves.save_game.bind(1, 1, {}, true, true, NAN, 1),
		"holds an object": saves.set_value.bind("mine", "thing", [{"me": saves}]),
		"would not load again": saves.set_value.bind("mine", "thing", save_level),
		"letters, digits": saves.set_value.bind("a]\n[b", "key", 1),
		"belongs to the save's format": saves.set_value.bind("format", "version", 2),
	}
	for complaint in attempts:
		expect_error(complaint)
		assert_eq(attempts[complaint].call(), ERR_INVALID_PARAMETER)
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), before)


func test_text_stays_text():
	var text := '"]\n[progress]\nmax_unlocked=99 Object(Node) \\ 中文'
	assert_eq(saves.set_value("mine", "name", text), OK)
	assert_eq([saves.get_value("mine", "name", ""), saves.load_game().max_unlocked], [text, 1])


func test_a_value_that_a_script_changes_afterward_stays_as_it_was_saved():
	for path in [SAVE_PATH, ""]:
		saves.save_path = path
		var bag := {"coins": [1], "keys": PackedInt32Array([2])}
		saves.set_value("mine", "bag", bag)
		for held in [bag, saves.get_value("mine", "bag", {})]:
			held.coins.append(3)
			held["keys"].append(4)
		var saved := {"coins": [1], "keys": PackedInt32Array([2])}
		assert_eq(saves.get_value("mine", "bag", {}), saved)


func test_a_change_that_is_refused_halfway_leaves_no_trace():
	save_level(4)
	expect_error("sfx_volume")
	assert_eq(saves.save_game(9, 9, {}, true, true, 7.0, 0.5), ERR_INVALID_PARAMETER)
	assert_eq(saves.load_game().current_level, 4)


func test_clearing_removes_the_backups_too():
	save_level(4)
	save_level(5)
	assert_eq(saves.clear_save(), OK)
	assert_eq([saves.load_game(), DirAccess.get_files_at("user://").size()], [{}, 0])


func test_an_empty_path_touches_no_file():
	saves.save_path = ""
	assert_eq(save_level(4), OK)
	assert_eq(saves.get_value("progress", "current_level", 0), 4)
	assert_eq(DirAccess.get_files_at("user://"), [])
