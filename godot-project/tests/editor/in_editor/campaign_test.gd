@tool
extends "editor_case.gd"
## The campaign view and the generator's suggestions, in the real editor.

const THIRD := "res://levels/003.toml"
const ORDER := "res://levels/order.txt"

var _page: Control


func test_the_table_rates_sorts_and_filters_and_keeps_its_ratings():
	await _open_three()
	await _rated()
	var rates: Array = _page.table.shown_entries().map(
		func(it): return _page.surveyor.of(it).win_rate
	)
	assert_true(rates[0] > 0 and rates[0] < rates[1])
	assert_has(_page.surveyor.of(_screen.roster.find(THIRD)).problem, "nobody could win")
	_page.table.sort_by(_page.table.Column.WINS)
	assert_eq(_numbers(), [3, 1, 2])
	for choice in [
		[_page.filter.tag, [2]], [_page.filter.status, [2]], [_page.filter.element, [3]]
	]:
		choice[0].select(1)
		choice[0].item_selected.emit(1)
		assert_eq(_numbers(), choice[1])
		choice[0].select(0)
	EditorInterface.set_main_screen_editor("2D")
	_host.screen.free()
	_host.screen = null
	await _double_click(FIRST)
	await _press("Campaign")
	assert_eq(_screen.campaign.surveyor.waiting_count(), 0)


func test_clicks_select_rows_ranges_and_chapters():
	await _open_three()
	var rows: Array = _screen.roster.entries.map(_page.table.row_of)
	for step in [
		[rows[0].get_prev(), "", [1, 2, 3]],
		[rows[1], "", [2]],
		[rows[0], "shift_pressed", [1, 2]],
		[rows[1], "command_or_control_autoremap", [1]],
	]:
		_page.table.scroll_to_item(step[0])
		await frames(2)
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = (
			_page.table.get_item_area_rect(step[0], 2).get_center() + _page.table.global_position
		)
		event.set(step[1], true)
		for is_down in [true, false]:
			event.pressed = is_down
			get_viewport().push_input(event.duplicate())
		assert_eq(_page.menu.entries.map(func(it): return it.number), step[2])


func test_a_planned_curve_is_tuned_saved_and_undone():
	await _open_three()
	var before := _on_disk(FIRST)
	_page.select(_screen.roster.entries.slice(0, 2))
	_pick(_page.menu, "Set Targets…")
	await _confirm()
	assert_has(_on_disk(FIRST), "target = 85")
	assert_has(_on_disk(SECOND), "target = 45")
	await _press("Retune All")
	await wait_until(func(): return not _page.retuner.is_running())
	await _rated()
	for entry in _screen.roster.entries.slice(0, 2):
		assert_true(absf(_page.surveyor.of(entry).win_rate * 100 - entry.glance.target) < 10)
	assert_eq(_host.unsaved_status(""), "")
	await _shortcut(KEY_Z)
	await _shortcut(KEY_Z)
	assert_eq(_on_disk(FIRST), before)


func test_selected_levels_are_duplicated_as_drafts():
	await _open_three()
	_page.select(_screen.roster.entries.slice(0, 2))
	_pick(_page.menu, "Duplicate")
	await frames()
	assert_eq(_numbers(), [1, 2, 3, 4, 5])
	var entries: Array = _screen.roster.entries
	for index in 2:
		assert_true(entries[index + 3].glance.is_draft)
		assert_eq(entries[index + 3].glance.limit, entries[index].glance.limit)


func test_chapters_are_set_and_a_deleted_level_comes_back():
	await _open_three()
	var second := _on_disk(SECOND)
	_page.select(_screen.roster.entries.slice(1, 2))
	_pick(_page.menu, "Start or Rename a Chapter Here…")
	_page.menu.dialog.get_child(0).text = "Moor"
	await _confirm()
	assert_eq(_on_disk(ORDER), "[]\n1\n[Moor]\n2\n3\n")
	_pick(_page.menu, "Delete…")
	await _confirm()
	assert_eq([_numbers(), _on_disk(ORDER)], [[1, 3], "[]\n1\n[Moor]\n# deleted: 2\n3\n"])
	await _shortcut(KEY_Z)
	assert_eq([_numbers(), _on_disk(SECOND)], [[1, 2, 3], second])
	assert_eq(_screen.roster.chapters[1], {"title": "Moor", "first": 1, "count": 2})


func test_a_generated_chapter_reaches_players_once_it_is_marked_ready():
	await _open(LEVEL)
	await _press("Suggest")
	await _press("Back")
	await _press("Campaign")
	await _press("New Chapter…")
	var form: Control = _screen.suggestions.form
	form.count.value = 2
	await _click_on(form.toggles.ice)
	await _click_on(form.toggles.crate)
	await _generate()
	await _press("Add as Drafts")
	await frames(2)
	var glances: Array = _screen.roster.entries.slice(1).map(func(it): return it.glance)
	assert_eq(
		glances.map(func(it): return [it.target, it.elements[0]]), [[85, "ice"], [45, "crate"]]
	)
	assert_eq(autofree(GameManager.new()).get_levels(), [1])
	_pick(_screen.campaign.menu, "Mark Ready")
	assert_eq(
		autofree(GameManager.new()).get_chapters()[1],
		{"title": "New Chapter", "first": 1, "count": 2}
	)


func test_a_variation_keeps_the_selected_cells_and_is_one_step():
	var rows := ". . . . . . .\n".repeat(6) + "C3 . . C1 . . .\n"
	var text := "# Mine\nmoves = 9\npieces = '''\n%s'''\n" % rows
	await _open(text)
	await _click_on(_screen.bench.tools.selector)
	await _paint("", Vector2i(0, 6), Vector2i(1, 6))
	await _press("Suggest")
	await frames(4)
	var at := SyntheticInput.center_of(_button("Generate"))
	await _type_and_tap(_screen.suggestions.form.count, KEY_1, at)
	assert_eq(_screen.suggestions.cards.get_child_count(), 1)
	await wait_until(func(): return not _button("Add as Drafts").disabled)
	await _press("Put this in the open level")
	assert_true(
		_text().begins_with("# Mine") and "\nC3 .  " in _text() and "target = 60" in _text(),
		_text()
	)
	await _shortcut(KEY_Z)
	assert_eq(_text(), text)


func _open_three() -> void:
	await _write(SECOND, 'status = "draft"\ntags = "easy"\n' + LEVEL.replace("3 #", "9 #"))
	await _write(THIRD, LEVEL.replace("'''\n.", "'''\nM").replace("red", "purple"))
	await _open(LEVEL)
	await _press("Campaign")
	_page = _screen.campaign


func _rated() -> void:
	await wait_until(func(): return _page.surveyor.waiting_count() == 0)


func _generate() -> void:
	await _press("Generate")
	await wait_until(func(): return not _button("Add as Drafts").disabled)


func _confirm() -> void:
	_page.menu.dialog.get_ok_button().pressed.emit()
	await frames(3)


func _numbers() -> Array:
	return _page.table.shown_entries().map(func(it): return it.number)
