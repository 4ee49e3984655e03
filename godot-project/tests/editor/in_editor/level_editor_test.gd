@tool
extends TestCase
## The Levels screen in the real editor, worked with the mouse and the keyboard.

const EXTENSION := "res://addons/matchthree/matchthree.gdextension"
const FIRST := "res://levels/001.toml"
const SECOND := "res://levels/002.toml"
const LEVEL := """# Mine
name = "[b]One[/b]"
moves = 3 # tight
colors = 4
pieces = '''
. . . . .
. . . . .
. . . . .
. . . . .
'''

[goal]
collect = { red = 12 }
"""

var _host: Node
var _screen: Control


func before_each():
	_find_host()
	EditorInterface.set_main_screen_editor("2D")
	if _host.screen:
		DirAccess.remove_absolute(_host.recovery_path())
		_host.screen.free()
		_host.screen = null
	EditorInterface.get_editor_undo_redo().clear_history()
	if DirAccess.dir_exists_absolute("res://levels"):
		for file in DirAccess.get_files_at("res://levels"):
			DirAccess.remove_absolute("res://levels".path_join(file))
		DirAccess.remove_absolute("res://levels")


func test_an_empty_project_gets_its_first_levels_and_their_order():
	EditorInterface.set_main_screen_editor("Levels")
	_screen = _host.screen
	await _press("Create a Level")
	assert_eq(_screen.shelf.current.path, FIRST)
	await _paint("hole", Vector2i(0, 0))
	await _press("Duplicate level")
	assert_has(_on_disk(SECOND), "New Level copy")
	assert_has(_on_disk(SECOND), "'''\n# . .")
	await _press("Play it earlier")
	assert_eq(_on_disk("res://levels/order.txt"), "2\n1\n")
	assert_eq(_screen.list.items.get_item_text(1), "2.  (*) New Level")
	await _shortcut(KEY_Z)
	assert_eq(_on_disk("res://levels/order.txt"), "1\n2\n")


func test_a_new_level_does_not_get_the_number_of_a_deleted_one():
	await _write(SECOND, LEVEL)
	await _open(LEVEL)
	await _delete(SECOND)
	assert_eq(_on_disk("res://levels/order.txt"), "# deleted: 2\n")
	await _press("New")
	assert_eq(_screen.shelf.current.path, "res://levels/003.toml")


func test_a_stroke_is_one_step_and_saving_keeps_the_comments():
	await _open(LEVEL)
	assert_true(_screen.is_visible_in_tree())
	assert_eq(_screen.list.items.get_item_text(0), "1.  [b]One[/b]")
	await _paint("M", Vector2i(0, 3), Vector2i(2, 3))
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
	await click(SyntheticInput.center_of(_screen.palette.swatches.ice1))
	await press_key(KEY_B)
	await _paint("ice1", Vector2i(2, 2))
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
	_screen.bench.form.edited.emit("Goal", {"goals": {"purple": 5}})
	await wait_until(func(): return not _screen.bench.board_view.problems.is_empty())
	assert_has(_screen.bench.board_view.problems[0].message, "nobody could win")


func test_a_doubtful_goal_is_warned_of_and_still_rated():
	await _open(LEVEL.replace("'''\n. .", "'''\nM .") + "moss = 2\n")
	await _greedy_rate()
	assert_has(_findings(), "Warning: the goal is moss = 2")
	_screen.bench.form.edited.emit("Goal", {"goals": {"moss": 1}})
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


func test_edits_outlast_another_level_and_a_reload_of_the_library():
	await _write(SECOND, LEVEL)
	await _open(LEVEL)
	await _paint("ice2", Vector2i(0, 0))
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


func _find_host() -> void:
	_host = get_tree().root.find_children("", "MatchThreePlugin", true, false)[0].get_child(0)


func _open(text: String) -> void:
	await _write(FIRST, text)
	await _double_click(FIRST)


func _write(path: String, text: String) -> void:
	DirAccess.make_dir_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	var files := EditorInterface.get_resource_filesystem()
	await wait_until(func(): return not files.is_scanning())
	files.scan()
	await wait_for(files.filesystem_changed)
	await frames(3)


func _double_click(path: String) -> void:
	var dock := EditorInterface.get_file_system_dock()
	dock.navigate_to_path(path)
	await frames(2)
	for tree in dock.find_children("", "Tree", true, false):
		if tree.is_visible_in_tree():
			tree.item_activated.emit()
	await frames(4)
	_screen = _host.screen


func _delete(path: String) -> void:
	var dock := EditorInterface.get_file_system_dock()
	dock.navigate_to_path(path)
	await frames(2)
	for tree in dock.find_children("", "Tree", true, false):
		if tree.is_visible_in_tree():
			tree.grab_focus()
	await press_key(KEY_DELETE)
	var question := dock.find_children("", "DependencyRemoveDialog", true, false)[0]
	question.get_ok_button().pressed.emit()
	await wait_until(func(): return not FileAccess.file_exists(path))


func _button(title: String) -> Button:
	for button in _screen.find_children("", "Button", true, false):
		if title in [button.text, button.tooltip_text]:
			return button
	return null


func _press(title: String) -> void:
	await frames(4)
	await click(SyntheticInput.center_of(_button(title)))


func _paint(brush: String, from: Vector2i, to := from) -> void:
	await frames(4)
	await click(SyntheticInput.center_of(_screen.palette.swatches[brush]))
	var board: Control = _screen.bench.board_view
	var points := [from, to].map(func(cell): return board.area_of(cell).get_center())
	await drag(points[0] + board.global_position, points[1] + board.global_position)


func _type(code: Key) -> void:
	var event := InputEventKey.new()
	event.pressed = true
	event.keycode = code
	event.unicode = code
	get_viewport().push_input(event)


func _shortcut(code: Key, with_shift := false) -> void:
	var event := InputEventKey.new()
	event.keycode = code
	event.pressed = true
	event.shift_pressed = with_shift
	event.command_or_control_autoremap = true
	get_viewport().push_input(event)
	await frames(2)


func _greedy_rate() -> float:
	var rating: Control = _screen.bench.rating
	await wait_until(func(): return rating.figures.get("greedy", {}).get("games", 0) == 1000)
	return rating.figures.greedy.win_rate


func _findings() -> String:
	return _screen.bench.rating.find_children("", "Label", false, false)[0].text


func _text() -> String:
	return _screen.shelf.current.file.get_string_from_utf8()


func _on_disk(path: String) -> String:
	return FileAccess.get_file_as_string(path)
