@tool
extends "editor_case.gd"
## Selections, each level's own undo, the pin and tutorial steps, in the real editor.

const OPEN_ROW := ". . . . .\n"


func test_cells_are_dragged_and_nudged_without_wiping_out_what_they_pass():
	await _open(LEVEL.replace("'''\n. . .", "'''\nM . #"))
	await _select(Vector2i(0, 0), Vector2i(0, 1))
	await _paint("", Vector2i(0, 0), Vector2i(2, 0))
	assert_has(_text(), "'''\n. . M . .")
	await press_key(KEY_RIGHT)
	assert_has(_text(), "'''\n. . # M .")
	await press_key(KEY_DELETE)
	assert_has(_text(), "'''\n. . # . .")
	await _paint("elements.moss", Vector2i(4, 0))
	assert_has(_text(), "'''\n. . # . M")


func test_cells_are_pasted_into_another_level_and_undo_belongs_to_the_open_one():
	var icy := LEVEL.replace("'''\n. . .", "'''\nM . #").replace(
		"[goal]", "layout.ice = 'b1'\n[goal]"
	)
	await _write(SECOND, LEVEL)
	await _open(icy)
	await _select(Vector2i(0, 0), Vector2i(2, 0))
	await _shortcut(KEY_X)
	var cut := _text()
	await _double_click(SECOND)
	await _select(Vector2i(1, 3), Vector2i(1, 3))
	await _shortcut(KEY_V)
	assert_has(_text(), ". M . # .\n'''\nice = '''\n" + OPEN_ROW.repeat(3) + ". . 3 . .")
	await _shortcut(KEY_Z)
	await _shortcut(KEY_Z)
	assert_eq([_screen.shelf.current.path, _text()], [SECOND, LEVEL])
	await _double_click(FIRST)
	assert_eq(_text(), cut)
	await _click_on(_screen.bench.tools.selector)
	await _shortcut(KEY_Z)
	assert_eq(_text(), icy)


func test_lines_are_inserted_and_deleted_and_the_pin_marks_what_differs():
	await _open(LEVEL.replace("'''\n. . .", "'''\nM . ."))
	await _greedy_rate()
	await _click_on(_screen.bench.rating.pin)
	await _select(Vector2i(0, 0), Vector2i(0, 0))
	_pick(_screen.bench.selection, "Insert Rows Above")
	assert_has(_text(), "'''\n" + OPEN_ROW + "M . . . .\n" + OPEN_ROW.repeat(3))
	assert_eq(_screen.bench.board_view.changed_cells().size(), 7)
	await _greedy_rate()
	assert_has(_findings(), "Since the pin: +")
	await _select(Vector2i(0, 0), Vector2i(1, 0))
	_pick(_screen.bench.selection, "Delete Columns")
	assert_has(_text(), "'''\n" + ". . .\n".repeat(5))


func test_a_tutorial_step_takes_its_swap_from_the_selection():
	await _open(LEVEL)
	await _click_on(_button("Add a step for the next move"))
	var line := get_viewport().gui_get_focus_owner() as LineEdit
	if assert_true(line != null):
		assert_eq(line.get_selected_text(), "Drag a piece to line up three")
		assert_true(_screen.get_global_rect().grow(1).encloses(line.get_global_rect()))
	await _select(Vector2i(1, 1), Vector2i(2, 1))
	await _click_on(_button("Force the swap of the two selected cells"))
	await _click_on(_button("Light the selected cells"))
	assert_has(_text(), 'line up three", swap = "b2-c2", cells = ["b2", "c2"] }')
	await _click_on(_button("Remove the step"))
	assert_eq(_text(), LEVEL)


func test_the_plan_is_typed_in_the_form():
	await _open(LEVEL)
	var typed := {"target": "55 %", "tags": "boss, ice ", "seed": "-9"}
	for key in typed:
		var line: LineEdit = _screen.bench.form.fields[key]
		line.text = typed[key]
		line.text_changed.emit(line.text)
		line.text_submitted.emit(line.text)
	assert_has(_text(), 'target = 55\ntags = ["boss", "ice"]\nseed = -9\n')
	assert_eq(_screen.bench.rating.tune_bar.wanted.value, 55.0)


func test_a_number_that_is_still_being_typed_is_painted():
	await _open(LEVEL)
	await _choose("elements.countdown")
	var board: Control = _screen.bench.board_view
	var at: Vector2 = board.area_of(Vector2i.ZERO).get_center() + board.global_position
	await _type_and_tap(_screen.palette.settings._number, KEY_7, at)
	assert_has(_text(), "countdowns = { a1 = 7 }")


func test_the_names_of_goals_and_of_found_groups_are_not_cut_off():
	await _open(LEVEL.replace("[goal]", "layout.countdown = 'a1'\n[goal]\ncountdowns = 'all'"))
	_screen.palette.filter.text = "moss"
	_screen.palette.filter.text_changed.emit("moss")
	await frames(4)
	var cut := {}
	for label: Label in _screen.find_children("", "Label", true, false):
		if label.is_visible_in_tree() and label.text in ["Countdowns", "Built-in elements"]:
			var font := label.get_theme_font(&"font")
			var height := label.get_theme_font_size(&"font_size")
			cut[label.text] = font.get_string_size(label.text, 0, -1, height).x > label.size.x
	assert_eq(cut, {"Built-in elements": false, "Countdowns": false})


func _select(from: Vector2i, to: Vector2i) -> void:
	await _click_on(_screen.bench.tools.selector)
	await _paint("", from, to)
