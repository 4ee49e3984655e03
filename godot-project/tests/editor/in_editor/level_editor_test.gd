@tool
extends "editor_case.gd"
## The Levels screen in the real editor, worked with the mouse and the keyboard.


func test_an_empty_project_gets_its_first_levels_and_their_order():
	EditorInterface.set_main_screen_editor("Levels")
	_screen = _host.screen
	await _press("Create a Level")
	assert_eq(_screen.shelf.current.path, FIRST)
	await _paint("hole", Vector2i(0, 0))
	await _press("Duplicate level")
	assert_has(_on_disk(SECOND), 'status = "draft"')
	assert_has(_on_disk(SECOND), "New Level copy")
	assert_has(_on_disk(SECOND), "'''\n# . .")
	await _press("Play it earlier")
	assert_eq(_on_disk("res://levels/order.txt"), "2\n1\n")
	assert_eq(_screen.list.items.get_item_text(1), "2.  (*) New Level")
	await _shortcut(KEY_Z)
	assert_eq(_on_disk("res://levels/order.txt"), "")
	assert_eq(_screen.list.items.get_item_text(0), "1.  (*) New Level")


func test_a_new_level_does_not_get_the_number_of_a_deleted_one():
	await _write(SECOND, LEVEL)
	await _open(LEVEL)
	await _delete(SECOND)
	assert_eq(_on_disk("res://levels/order.txt"), "# deleted: 2\n")
	await _press("New")
	assert_eq(_screen.shelf.current.path, "res://levels/003.toml")
	assert_has(_screen._title.text, "a draft")


func test_a_stroke_is_one_step_and_saving_keeps_the_comments():
	await _open(LEVEL)
	assert_true(_screen.is_visible_in_tree())
	assert_eq(_screen.list.items.get_item_text(0), "1.  [b]One[/b]")
	await _paint("elements.moss", Vector2i(0, 3), Vector2i(2, 3))
	var painted := LEVEL.replace(". . . . .\n'''", "M M M . .\n'''")
	assert_eq(_text(), painted)
	await _shortcut(KEY_Z)
	assert_eq(_text(), LEVEL)
	assert_eq(_host.unsaved_status(""), "")
	await _shortcut(KEY_Z, true)
	assert_has(_host.unsaved_status(""), FIRST)
	assert_eq(_on_disk(FIRST), LEVEL)
	await _shortcut(KEY_S)
	assert_eq(_on_disk(FIRST), painted)
	assert_eq(DirAccess.get_files_at("res://levels"), ["001.toml"])


func test_a_tool_key_works_straight_after_the_palette():
	await _open(LEVEL)
	await _choose("elements.ice")
	await _click_on(_screen.palette.settings.layers.get_child(0))
	await press_key(KEY_B)
	await _paint("", Vector2i(2, 2))
	assert_has(_text(), "ice = '''\n" + "1 1 1 1 1\n".repeat(4))


func test_a_spawner_deals_the_colors_of_its_level():
	await _open(LEVEL)
	await _paint("spawner", Vector2i(0, 0))
	assert_has(_text(), "a1 = { red = 1, orange = 1, yellow = 1, green = 1 }")


func test_other_toml_files_open_as_text():
	await _write("res://levels/settings.toml", "volume = 3\n")
	await _double_click("res://levels/settings.toml")
	assert_eq(_host.screen, null)
	assert_true(EditorInterface.get_script_editor().is_visible_in_tree())


func test_problems_show_on_their_cells():
	await _open(LEVEL)
	await _paint("R", Vector2i(1, 1), Vector2i(3, 1))
	var problems: Array = _screen.bench.board_view.problems
	assert_eq(problems[0].message, "b2, c2 and d2 already form a run of red")
	assert_eq(problems[0].cells, [Vector2i(1, 1), Vector2i(2, 1), Vector2i(3, 1)])
	assert_true(_button("Play").disabled)
	await _shortcut(KEY_Z)
	assert_eq(_screen.bench.board_view.problems, [])
	_screen.bench.form.edited.emit("Goal", Native.set_goal.bind("purple", 5))
	await wait_until(func(): return not _screen.bench.board_view.problems.is_empty())
	assert_has(_screen.bench.board_view.problems[0].message, "nobody could win")


func test_a_doubtful_goal_is_warned_of_and_still_rated():
	await _open(LEVEL.replace("'''\n. .", "'''\nM .") + "moss = 2\n")
	await _greedy_rate()
	assert_has(_findings(), "Warning: the goal is moss = 2")
	_screen.bench.form.edited.emit("Goal", Native.set_goal.bind("moss", 1))
	await _greedy_rate()
	assert_true(_findings().begins_with("Greedy, 1000 games."), _findings())


func test_a_level_that_opens_with_a_problem_has_room_to_say_so():
	await _open(LEVEL.replace("'''\n. . .", "'''\nR R R"))
	var board: Control = _screen.bench.board_view
	var faulty := board.get_global_rect()
	assert_true(_screen.get_global_rect().end.y - faulty.end.y > 100)
	await _paint("random", Vector2i(0, 0))
	await frames(4)
	assert_eq([board.problems, board.get_global_rect()], [[], faulty])


func test_tuning_raises_the_rating_and_is_undone():
	await _open(LEVEL)
	assert_true(await _greedy_rate() < 0.7)
	await _press("Nearest")
	await _press("Tune")
	await wait_until(func(): return _text() != LEVEL)
	assert_has(_text(), " # tight\ncolors = 4\nstars = [")
	assert_true(await _greedy_rate() >= 0.7)
	await _shortcut(KEY_Z)
	assert_eq(_text(), LEVEL)


func test_a_number_that_is_being_typed_is_saved():
	await _open(LEVEL)
	await click(SyntheticInput.center_of(_screen.bench.form.fields.limit.get_line_edit()))
	await frames(2)
	_type(KEY_7)
	await frames(2)
	await _shortcut(KEY_S)
	assert_eq(_on_disk(FIRST), LEVEL.replace("3 #", "7 #"))


func test_a_key_in_the_same_frame_as_saving_is_saved():
	await _open(LEVEL)
	for key in ["name", "tip"]:
		_screen.bench.form.fields[key].grab_focus()
		await frames(2)
		_screen.bench.form.fields[key].select_all()
		_type(KEY_7)
		await _shortcut(KEY_S)
		assert_has(_on_disk(FIRST), '%s = "7"' % key)


func test_changes_on_disk_are_loaded_unless_they_would_cost_work():
	await _open(LEVEL)
	await _write(FIRST, LEVEL + "# one\n")
	await wait_until(func(): return _text().ends_with("# one\n"))
	await _paint("hole", Vector2i(0, 0))
	var mine := _text()
	await _write(FIRST, LEVEL + "# two\n")
	await _shortcut(KEY_S)
	assert_has(_screen.complaint.dialog_text, "changed on disk")
	_screen.complaint.hide()
	await _press("Load from Disk")
	assert_eq(_text(), LEVEL + "# two\n")
	await _shortcut(KEY_Z)
	assert_eq(_text(), mine)


func test_the_library_is_reloaded_under_the_form():
	await _open(LEVEL)
	await _press("New Element")
	_screen.page.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames(2)
	_screen.page.notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await frames(2)
	await wait_for(_screen.page.board.started)
	# As Godot tells it when the designer goes to build the library.
	_screen.page.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames(2)
	expect_error("TypedSignal connections are now auto-disconnected")
	assert_eq(GDExtensionManager.reload_extension(EXTENSION), GDExtensionManager.LOAD_STATUS_OK)
	await frames(4)
	assert_false(is_instance_valid(_screen))


func test_edits_outlast_another_level_and_a_reload_of_the_library():
	await _write(SECOND, LEVEL)
	await _open(LEVEL)
	await _paint("elements.ice", Vector2i(0, 0))
	var mine := _text()
	await _double_click(SECOND)
	assert_eq(_text(), LEVEL)
	# In the middle of a rating, whose threads run the old library's code.
	assert_eq(GDExtensionManager.reload_extension(EXTENSION), GDExtensionManager.LOAD_STATUS_OK)
	await frames(4)
	assert_false(is_instance_valid(_screen))
	_find_host()
	await _double_click(FIRST)
	assert_eq(_text(), mine)
	_host.save_all()
	assert_eq(_on_disk(FIRST), mine)


func test_quitting_drops_unsaved_work_only_after_asking():
	await _open(LEVEL)
	_host.unsaved_status("")
	await _paint("hole", Vector2i(0, 0))
	_host.unsaved_status("res://scene.tscn")
	_screen.shelf.keep_unsaved()
	_screen.quit()
	assert_true(FileAccess.file_exists(_host.recovery_path()))
	_host.unsaved_status("")
	_screen.quit()
	assert_false(FileAccess.file_exists(_host.recovery_path()))


func test_a_broken_file_is_shown_as_text_and_mended_there():
	var broken := LEVEL.replace("colors = 4", "colors = = 4")
	await _open(broken)
	assert_true(_screen.bench.text_view.visible and not _screen.bench.board_view.visible)
	assert_eq(_screen.bench.board_view.problems[0].line, 4)
	await _shortcut(KEY_S)
	assert_eq(_on_disk(FIRST), broken)
	_screen.bench.text_view.set_line(3, "colors = 4")
	await frames(2)
	assert_eq(_text(), LEVEL)
	assert_eq(_screen.bench.board_view.problems, [])
