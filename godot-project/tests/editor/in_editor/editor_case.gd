@tool
extends TestCase
## The base of the tests that work the Levels screen with the mouse and the keyboard.

const Native := preload("res://addons/matchthree/editor/native.gd")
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
	if DirAccess.dir_exists_absolute("res://levels"):
		for file in DirAccess.get_files_at("res://levels"):
			DirAccess.remove_absolute("res://levels".path_join(file))
		DirAccess.remove_absolute("res://levels")


func _find_host() -> void:
	_host = get_tree().root.find_children("", "MatchThreePlugin", true, false)[0].get_child(0)


func _open(text: String) -> void:
	await _write(FIRST, text)
	await _double_click(FIRST)


func _write(path: String, text: String) -> void:
	DirAccess.make_dir_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	await _scan()


func _scan() -> void:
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
		if title in [button.text, button.tooltip_text] and button.is_visible_in_tree():
			return button
	return null


func _press(title: String) -> void:
	await frames(4)
	await click(SyntheticInput.center_of(_button(title)))


func _pick(menu: MenuButton, title: String) -> void:
	var popup := menu.get_popup()
	popup.index_pressed.emit(range(popup.item_count).map(popup.get_item_text).find(title))


## With no [param brush], it paints with the chosen one.
func _paint(brush: String, from: Vector2i, to := from) -> void:
	await frames(4)
	if brush:
		await _choose(brush)
	var board: Control = _screen.bench.board_view
	var points := [from, to].map(func(cell): return board.area_of(cell).get_center())
	await drag(points[0] + board.global_position, points[1] + board.global_position)


func _choose(brush: String) -> void:
	await _click_on(_screen.palette.swatches[brush])


## Scrolls to it first.
func _click_on(control: Control) -> void:
	await frames(2)
	var above := control.get_parent()
	while above and above is not ScrollContainer:
		above = above.get_parent()
	if above:
		above.ensure_control_visible(control)
	await frames(2)
	var at := SyntheticInput.center_of(control)
	SyntheticInput.mouse_move(at, at)
	var hovered := get_viewport().gui_get_hovered_control()
	if assert_true(
		hovered == control or control.is_ancestor_of(hovered), "%s is in the way" % hovered
	):
		await click(at)
	await frames(2)


func _type(code: Key) -> void:
	var event := InputEventKey.new()
	event.pressed = true
	event.keycode = code
	event.unicode = code
	get_viewport().push_input(event)


## Types a digit without entering it, and clicks [param at] within one frame, as a touchpad can.
func _type_and_tap(box: SpinBox, digit: Key, at: Vector2) -> void:
	await _click_on(box.get_line_edit())
	box.get_line_edit().select_all()
	_type(digit)
	await frames(2)
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.position = at
	SyntheticInput.mouse_move(at, at)
	for is_down in [true, false]:
		event.pressed = is_down
		get_viewport().push_input(event.duplicate())
	await frames(2)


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
	await wait_until(func(): return rating.chosen().games == 1000)
	return rating.figures.greedy.win_rate


func _findings() -> String:
	return _screen.bench.rating.warning.text + _screen.bench.rating.findings.text


func _text() -> String:
	return _screen.shelf.current.file.get_string_from_utf8()


func _on_disk(path: String) -> String:
	return FileAccess.get_file_as_string(path)
