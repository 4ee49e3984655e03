@tool
extends "editor_case.gd"
## No ordinary use of the Levels screen loses work, or changes what is out of sight.

const SCENE := "res://scene.tscn"


func test_no_key_reaches_the_open_scene():
	await _write(SCENE, '[gd_scene format=3]\n[node name="Root" type="Node"]\n')
	EditorInterface.open_scene_from_path(SCENE)
	await frames(4)
	var root := EditorInterface.get_edited_scene_root()
	var child := Node.new()
	var scenes := EditorInterface.get_editor_undo_redo()
	scenes.create_action("Add", UndoRedo.MERGE_DISABLE, root)
	scenes.add_do_method(root, &"add_child", child)
	scenes.add_do_property(child, &"owner", root)
	scenes.add_undo_method(root, &"remove_child", child)
	scenes.commit_action()
	EditorInterface.get_selection().add_node(child)
	await _open(LEVEL)
	await _paint("hole", Vector2i(0, 0))
	for key in [KEY_C, KEY_V, KEY_D, KEY_X, KEY_Z, KEY_Z]:
		await _shortcut(key)
		assert_eq(root.find_children("*", "", true, false), [child], OS.get_keycode_string(key))
	assert_eq(_text(), LEVEL)
	# The same key is the scene's as soon as that is shown.
	EditorInterface.set_main_screen_editor("2D")
	await _shortcut(KEY_D)
	assert_eq(root.get_child_count(), 2)
	EditorInterface.close_scene()
	DirAccess.remove_absolute(SCENE)


func test_rows_that_are_cut_come_back_and_the_field_leaves_undo_to_the_level():
	var painted := LEVEL.replace(". . . . .\n'''", ". . . . .\nM . . . #\n'''")
	await _open(painted)
	var rows: SpinBox = _screen.bench.form.fields.rows
	for step in [[0.8, 4], [0.8, 3], [0.2, 4], [0.2, 5]]:
		await click(SyntheticInput.window_point(rows, rows.size * Vector2(0.95, step[0])))
		await frames(2)
		assert_eq(_screen.bench.view.values.cells.y, step[1])
	assert_eq(_text(), painted)
	assert_true(rows.get_line_edit().has_focus())
	for wanted in [4, 3, 4, 5]:
		await _shortcut(KEY_Z)
		assert_eq([_screen.bench.view.values.cells.y, rows.value], [wanted, float(wanted)])
	assert_eq(_text(), painted)
	await _paint("hole", Vector2i(0, 0))
	assert_eq(_screen.bench.view.values.cells.y, 5)


func test_a_deleted_level_stays_deleted():
	await _open(LEVEL)
	await _press("Duplicate level")
	await _paint("hole", Vector2i(0, 0))
	await _scan()
	await _delete(SECOND)
	await wait_until(func(): return _screen.shelf.current != null)
	assert_eq([_screen.shelf.current.path, _screen.list.items.item_count], [FIRST, 1])
	await _click_on(_screen.bench.text_toggle)
	await _shortcut(KEY_Z)
	await _shortcut(KEY_Z, true)
	assert_eq(_host.unsaved_status(""), "")
	_host.save_all()
	assert_false(FileAccess.file_exists(SECOND))


func test_a_level_that_another_program_deleted_is_saved_only_on_request():
	await _open(LEVEL)
	await _paint("hole", Vector2i(0, 0))
	DirAccess.remove_absolute(FIRST)
	_host.save_all()
	assert_false(FileAccess.file_exists(FIRST))
	assert_has(_host.unsaved_status(""), FIRST)
	_host.save_all()
	assert_eq(_on_disk(FIRST), _text())


func test_a_faulty_level_is_marked_in_the_list():
	await _write(SECOND, LEVEL)
	await _open(LEVEL)
	var items: ItemList = _screen.list.items
	assert_eq(items.get_item_icon(0), null)
	await _click_on(_screen.bench.text_toggle)
	_screen.bench.text_view.set_line(2, "moves = 28x")
	await frames(2)
	assert_eq(_screen.bench.view.problems[0].message, "`28x` is not a number")
	await _shortcut(KEY_S)
	await _double_click(SECOND)
	assert_has(_on_disk(FIRST), "28x")
	assert_ne(items.get_item_icon(0), null)
	assert_has(items.get_item_tooltip(0), "`28x` is not a number")
	assert_eq(items.get_item_icon(1), null)
