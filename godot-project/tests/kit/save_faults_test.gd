extends "save_case.gd"
## Damaged saves, newer saves and failed writes.


func test_a_save_cut_off_at_any_byte_is_set_aside_and_the_backup_loaded():
	save_level(4)
	var whole := FileAccess.get_file_as_bytes(SAVE_PATH)
	var recoveries := record(saves.save_recovered)
	Engine.print_error_messages = false
	for length in whole.size() - 1:
		replace_save(whole.slice(0, length))
		assert_eq(saves.load_game().get("max_unlocked"), 5, "cut at %d" % length)
		var kept := FileAccess.get_file_as_bytes("%s.damaged-%d" % [SAVE_PATH, length + 1])
		assert_eq(kept, whole.slice(0, length))
	Engine.print_error_messages = true
	await frames()
	assert_eq(recoveries.size(), whole.size() - 1)


func test_a_write_that_stopped_between_its_renames_loses_nothing():
	save_level(4)
	DirAccess.rename_absolute(SAVE_PATH, SAVE_PATH + ".tmp")
	assert_eq(saves.load_game().current_level, 4)


func test_a_copy_that_missed_a_write_is_not_loaded_for_a_later_save():
	save_level(4)
	var stale := FileAccess.get_file_as_bytes(SAVE_PATH + ".bak")
	save_level(5)
	FileAccess.open(SAVE_PATH + ".bak", FileAccess.WRITE).store_buffer(stale)
	# The next write stops at its first rename.
	DirAccess.remove_absolute(SAVE_PATH + ".old")
	DirAccess.make_dir_recursive_absolute(SAVE_PATH + ".old/taken")
	expect_error("cannot replace it")
	save_level(6)
	assert_false(FileAccess.file_exists(SAVE_PATH + ".bak"))
	assert_eq(saves.load_game().current_level, 5)


func test_a_failed_write_is_told_and_the_old_save_stands_until_one_works():
	save_level(4)
	DirAccess.make_dir_absolute(SAVE_PATH + ".tmp")
	expect_error("cannot write it")
	assert_ne(save_level(7), OK)
	assert_has((await wait_for(saves.save_failed))[0], SAVE_PATH)
	assert_eq(
		[saves.load_game().current_level, saves.get_value("progress", "current_level", 0)], [4, 7]
	)
	DirAccess.remove_absolute(SAVE_PATH + ".tmp")
	saves.set_value("mine", "coins", 1)
	assert_eq(saves.load_game().current_level, 7)


func test_a_save_that_was_out_of_reach_is_not_replaced_by_what_was_played_meanwhile():
	saves.save_path = "user://drive/save.cfg"
	save_level(4)
	DirAccess.rename_absolute("user://drive", "user://away")
	var obstacle := write_file("drive", "")
	Engine.print_error_messages = false
	assert_eq([save_level(2), saves.set_value("mine", "gems", 7)].count(OK), 0)
	Engine.print_error_messages = true
	assert_eq(saves.get_value("progress", "current_level", 0), 2)
	DirAccess.remove_absolute(obstacle)
	DirAccess.rename_absolute("user://away", "user://drive")
	assert_eq(saves.set_value("mine", "coins", 1), OK)
	assert_eq([saves.load_game().current_level, saves.get_value("mine", "gems", 0)], [4, 7])


func test_an_older_copy_that_stood_in_for_the_save_does_not_replace_it():
	save_level(4)
	save_level(5)
	for path in [SAVE_PATH, SAVE_PATH + ".bak"]:
		DirAccess.rename_absolute(path, path + ".away")
	DirAccess.make_dir_absolute(SAVE_PATH + ".tmp")
	expect_error("cannot write it")
	saves.set_value("mine", "gems", 7)
	assert_eq(saves.get_value("progress", "current_level", 0), 4)
	DirAccess.remove_absolute(SAVE_PATH + ".tmp")
	DirAccess.rename_absolute(SAVE_PATH + ".away", SAVE_PATH)
	saves.set_value("mine", "coins", 1)
	assert_eq([saves.load_game().current_level, saves.get_value("mine", "gems", 0)], [5, 7])


func test_a_save_that_is_a_link_stays_one():
	saves.save_path = "user://drive/save.cfg"
	save_level(4)
	DirAccess.open("user://").create_link("user://drive/save.cfg", SAVE_PATH)
	saves.save_path = SAVE_PATH
	save_level(5)
	assert_has(FileAccess.get_file_as_string("user://drive/save.cfg"), "current_level=5")
	DirAccess.remove_absolute(SAVE_PATH)


func test_a_mistyped_value_in_a_save_without_copies_costs_only_that_value():
	save_level(4)
	edit_save("music_on=false", "music_on=no")
	DirAccess.remove_absolute(SAVE_PATH + ".bak")
	expect_error("Its sound lines were loaded")
	assert_eq(saves.load_game().stars, {1: 3})
	assert_eq([saves.load_game().current_level, saves.load_game().music_on], [4, true])
	assert_has(FileAccess.get_file_as_string(SAVE_PATH + ".damaged-1"), "music_on=no")


func test_a_mistyped_value_comes_from_the_copy_and_other_edits_stand():
	save_level(4)
	edit_save("music_volume=0.25", "music_volume=0,75")
	edit_save("current_level=4", "current_level=2")
	expect_error("and the rest from the backup")
	assert_eq([saves.load_game().current_level, saves.load_game().music_volume], [2, 0.25])


func test_a_capital_in_true_or_false_is_no_damage():
	save_level(4)
	edit_save("sound_on=true", "sound_on=False")
	edit_save("music_on=false", "music_on=TRUE")
	assert_eq([saves.load_game().sound_on, saves.load_game().music_on], [false, true])


func test_a_plain_config_file_is_no_damage_and_keeps_its_keys():
	var plain := "first=1\n[audio]\nmusic=70.0\n"
	replace_save(plain.to_utf8_buffer())
	assert_eq(saves.get_value("audio", "music", 0.0), 70.0)
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), plain)
	assert_eq(save_level(4), OK)
	var file := ConfigFile.new()
	file.load(SAVE_PATH)
	assert_eq([file.get_value("", "first"), file.get_value("audio", "music")], [1, 70.0])
	replace_save("[audio]\nmusic=20.0\n".to_utf8_buffer())
	saves.set_value("mine", "coins", 1)
	assert_eq([saves.load_game().current_level, saves.get_value("audio", "music", 0.0)], [4, 20.0])


func test_every_character_is_kept_in_every_kind_of_text():
	var text := "\r\n\\a\\\r果"
	for code in range(1, 0xA1):
		text += char(code)
	for value in [text, StringName(text), NodePath("a\a\v'"), PackedStringArray([text]), {text: 1}]:
		assert_eq(saves.set_value("mine", "note", value), OK)
		assert_eq(var_to_bytes(saves.get_value("mine", "note", null)), var_to_bytes(value))


func test_stars_and_records_that_could_not_be_written_are_merged_with_another_copys():
	save_level(4)
	DirAccess.make_dir_absolute(SAVE_PATH + ".tmp")
	Engine.print_error_messages = false
	saves.set_value("stars", "data", {1: 3, 2: 3})
	saves.set_value("records", "endless", 900)
	Engine.print_error_messages = true
	DirAccess.remove_absolute(SAVE_PATH + ".tmp")
	var other: SaveManager = add(SaveManager.new())
	other.save_path = SAVE_PATH
	other.set_value("stars", "data", {1: 3, 2: 1, 3: 2})
	other.set_value("records", "endless", 500)
	assert_eq(saves.set_value("mine", "coins", 1), OK)
	assert_eq(other.load_game().stars, {1: 3, 2: 3, 3: 2})
	assert_eq(other.get_value("records", "endless", 0), 900)


func test_a_change_that_the_save_has_no_room_for_is_told():
	save_level(4)
	expect_error("would not load again")
	assert_ne(saves.set_value("mine", "diary", "x".repeat(1 << 20)), OK)
	assert_has((await wait_for(saves.save_failed))[0], "larger than 1 MiB")
	assert_eq(saves.load_game().current_level, 4)


func test_after_a_power_cut_that_empties_the_save_and_its_copy_the_one_before_loads():
	save_level(4)
	save_level(5)
	for path in [SAVE_PATH, SAVE_PATH + ".bak"]:
		FileAccess.open(path, FileAccess.WRITE)
	expect_error("The backup was loaded")
	assert_eq(saves.load_game().current_level, 4)


func test_a_save_that_cannot_take_its_place_leaves_no_backup():
	DirAccess.make_dir_recursive_absolute(SAVE_PATH + "/taken")
	expect_error("cannot replace it")
	assert_ne(save_level(7), OK)
	assert_eq(saves.load_game(), {})


func test_a_newer_save_is_read_but_left_unharmed():
	save_level(4)
	edit_save("version=1", "version=99")
	var before := FileAccess.get_file_as_string(SAVE_PATH)
	assert_eq(saves.load_game().current_level, 4)
	expect_error("newer version")
	assert_eq(save_level(7), ERR_FILE_UNRECOGNIZED)
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), before)


func test_a_newer_save_that_cannot_be_read_is_left_unharmed_too():
	save_level(4)
	edit_save("version=1", "version=2\n<a later format>")
	var before := FileAccess.get_file_as_string(SAVE_PATH)
	assert_eq(saves.load_game().current_level, 4, "from the copy")
	expect_error("newer version")
	assert_eq(save_level(7), ERR_FILE_UNRECOGNIZED)
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), before)


func test_a_file_cannot_build_an_object():
	save_level(4)
	edit_save("[meta]", '[meta]\nvisitor=Object(Node,"name":"x")')
	expect_error("is damaged")
	assert_eq(saves.get_value("meta", "visitor", null), null)
