@tool
extends "editor_case.gd"
## Elements that a designer defines, in the real editor, worked with the mouse and the keyboard.

const SHARED := "res://levels/elements.toml"
const STONE := """# Ours
[elements.stone]
kind = "block" # hard
token = "S"
layers = 2
"""


func test_a_folders_element_is_painted_asked_for_and_rated():
	await _write(SHARED, STONE)
	await _open(LEVEL.replace("collect = { red = 12 }", ""))
	assert_eq(_screen.list.items.item_count, 1)
	await _paint("elements.stone", Vector2i(0, 3))
	await _click_on(_screen.palette.settings.layers.get_child(0))
	await _paint("", Vector2i(4, 3))
	assert_has(_text(), "S2 .  .  .  S1")
	var menu: PopupMenu = _screen.bench.form.add_goal.get_popup()
	menu.index_pressed.emit(range(menu.item_count).map(menu.get_item_text).find("Stone"))
	assert_has(_text(), 'stone = "all"')
	await _greedy_rate()
	assert_has(_findings(), "100% miss stone 2")
	assert_true(_screen.bench.board_view.heat[Vector2i(0, 3)].stands_out)
	assert_false(Vector2i(2, 0) in _screen.bench.board_view.heat)


func test_a_change_of_the_folders_elements_shows_and_so_do_its_problems():
	await _write(SHARED, STONE)
	await _open(LEVEL.replace("'''\n. .", "'''\nS ."))
	_overwrite(SHARED, STONE.replace("2", "4"))
	await wait_until(
		func(): return _screen.palette.swatches["elements.stone"].brush.most_layers == 4
	)
	_overwrite(SHARED, STONE.replace("2", "40"))
	await wait_until(func(): return _button("Play").disabled)
	assert_true(_screen.bench.board_view.is_visible_in_tree())
	var labels: Array = _screen.bench.find_children("", "Label", true, false)
	var start := "levels/elements.toml:5: `layers`"
	assert_true(labels.any(func(label): return label.text.begins_with(start)))
	_overwrite(SHARED, STONE)
	await wait_until(func(): return not _button("Play").disabled)


func test_a_picture_that_changes_on_disk_shows():
	DirAccess.make_dir_absolute("res://levels")
	_write_picture("res://levels/stone.png", Color.RED)
	await _write(SHARED, STONE + 'picture = "stone.png"')
	await _open(LEVEL)
	assert_eq(_color_of("elements.stone"), Color.RED)
	# A file's time is in whole seconds.
	OS.delay_msec(1100)
	_write_picture("res://levels/stone.png", Color.BLUE)
	await wait_until(func(): return _color_of("elements.stone") == Color.BLUE)


func test_one_of_hundreds_of_elements_is_found_and_painted():
	var text := ""
	for number in 200:
		text += '[elements.floor_%d]\nkind = "floor"\n' % number
	await _write(SHARED, text)
	await _open(LEVEL)
	await _fill(_screen.palette.filter, "_187")
	var shown: Array = _screen.palette.swatches.values().filter(func(it): return it.visible)
	assert_eq(shown.map(func(it): return it.brush.id), ["elements.floor_187"])
	await _paint("elements.floor_187", Vector2i(0, 0))
	assert_has(_text(), "[layout]\nfloor_187 = ")
	assert_true(_screen.get_global_rect().encloses(_screen.palette.settings.get_global_rect()))


func test_a_new_element_is_tried_saved_and_painted():
	await _write(SHARED, STONE)
	await _open(LEVEL)
	await _press("New Element")
	var page: Control = _screen.page
	await _fill(page.form.fields.name, "stone")
	assert_has(page.refusal.text, "there is an element `stone` already")
	assert_true(_button("Save Element").disabled)
	await _fill(page.form.fields.name, "Big keg")
	page.form.fields.layers.value = 3
	await _click_on(page.form.fields.beside)
	await _click_on(_button("Add an Action"))
	await wait_until(func(): return "BI3" in page.board.board_text())
	await wait_until(func(): return page.board.phase == GameBoard.PHASE_PLAY)
	var points: Array = page.board.suggest_swap().map(
		func(cell): return SyntheticInput.window_point(page.board, page.board.get_cell_center(cell))
	)
	await drag(points[0], points[1])
	assert_true(page.board.get_score() > 0)
	await _press("Save Element")
	var keg := """[elements.big_keg]
kind = "block"
token = "BI"
layers = 3
hit_by = ["blast"]
on_break = { blast = "bomb" }
"""
	assert_eq(_on_disk(SHARED), STONE + "\n" + keg)
	await _paint("", Vector2i(0, 0))
	assert_has(_text(), "BI3")
	await _shortcut(KEY_Z)
	await _shortcut(KEY_Z)
	assert_eq([_text(), _on_disk(SHARED)], [LEVEL, STONE])


func test_the_form_shows_what_the_kind_can_have_and_the_rules_refusal():
	await _open(LEVEL)
	await _press("New Element")
	var form: Control = _screen.page.form
	assert_false(form.fields.columns.is_visible_in_tree())
	form.more.folded = false
	form.fields.columns.value = 2
	await _click_on(form.fields.falls)
	assert_has(_screen.page.refusal.text, "is larger than a cell, so it cannot fall")
	await _shortcut(KEY_S)
	assert_false(FileAccess.file_exists(SHARED))
	for index in form.fields.kind.item_count:
		form.fields.kind.select(index)
		form.fields.kind.item_selected.emit(index)
		var kind: String = form.fields.kind.get_selected_metadata()
		await wait_for(_screen.page.board.started)
		assert_eq(_screen.page.refusal.text, "", kind)
		assert_eq(form.fields.falls.is_visible_in_tree(), kind == "block")
		assert_eq(form.fields.blast.is_visible_in_tree(), kind in ["block", "floor", "cover"])
		assert_eq(_button("Add an Action") == null, kind in ["carpet", "buried"])
	await _press("Cancel")
	assert_false(FileAccess.file_exists(SHARED))
	assert_true(_screen.bench.is_visible_in_tree())


func test_an_element_is_changed_where_it_is_defined():
	await _write(SHARED, STONE)
	var own := '[elements.sand]\nkind = "floor"\n'
	await _open(LEVEL + own)
	for element in ["stone", "sand"]:
		await _choose("elements." + element)
		await _press("Edit")
		_screen.page.form.fields.layers.value = 5
		await _shortcut(KEY_S)
		assert_eq([_screen.page, _screen.palette.brush.most_layers], [null, 5])
	assert_eq(_on_disk(SHARED), STONE.replace("2", "5"))
	assert_eq(_text(), LEVEL + own + "layers = 5\n")


func test_the_form_changes_no_definition_by_itself():
	var text := FileAccess.get_file_as_string("res://examples/elements/elements.toml")
	await _write(SHARED, text)
	await _open(LEVEL)
	var brushes: Array = _screen.bench.brushes.filter(func(it): return "element" in it)
	assert_true(brushes.size() > 25)
	for brush in brushes:
		_screen.edit_element(brush.element)
		_screen.page.save()
		assert_eq(_screen.page, null, brush.element)
		await frames()
	assert_eq(_on_disk(SHARED), text)


func test_pictures_are_dropped_or_copied_in():
	await _open(LEVEL)
	_write_picture("res://levels/rock.png", Color.RED)
	await _scan()
	_write_picture("user://rock.png", Color.BLUE)
	await _press("New Element")
	_screen.page.form.fields.layers.value = 2
	var media: Control = _screen.page.form.media
	await frames(4)
	var from := SyntheticInput.center_of(_screen.page.form.fields.kind)
	media.force_drag({"type": "files", "files": PackedStringArray(["res://levels/rock.png"])}, null)
	var slot := SyntheticInput.center_of(media.slots.get_child(0))
	SyntheticInput.mouse_move(from, slot, true)
	SyntheticInput.mouse_button(slot, false)
	assert_eq(media.traits().picture, ["rock.png"])
	await _click_on(media.slots.get_child(1))
	assert_true(media.dialog.visible)
	media.dialog.hide()
	media.dialog.file_selected.emit(ProjectSettings.globalize_path("user://rock.png"))
	await _press("Save Element")
	assert_has(_on_disk(SHARED), 'picture = ["rock.png", "rock_2.png"]')
	await wait_until(func(): return _color_of("elements.blocker") == Color.BLUE)


func _fill(line: LineEdit, text: String) -> void:
	await _click_on(line)
	line.select_all()
	for letter in text:
		_type(ord(letter))
	await frames(2)


## Godot is not told of it.
func _overwrite(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _write_picture(path: String, color: Color) -> void:
	var image := Image.create_empty(40, 40, false, Image.FORMAT_RGBA8)
	image.fill(color)
	image.save_png(path)


func _color_of(brush: String) -> Color:
	var image: Image = _screen.palette.swatches[brush].brush.picture.get_image()
	return image.get_pixelv(image.get_size() / 2)
