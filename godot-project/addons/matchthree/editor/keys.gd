@tool
extends Node
## Takes the keys of the Levels screen that Godot would give to the open scene, which is out of
## sight. It is no Control, as those are offered shortcuts after the Scene dock.

signal save_wanted
signal undo_wanted
signal redo_wanted

const Widgets := preload("widgets.gd")
const SCENE_SHORTCUTS := "scene_tree/"

var _screen: Control


func _init(screen: Control) -> void:
	_screen = screen


## Comes before a number's field, whose own undo would only change its text.
func _input(event: InputEvent) -> void:
	var focus := get_viewport().gui_get_focus_owner()
	if focus and focus.get_parent() is SpinBox and _screen.is_ancestor_of(focus):
		_take_history_key(event)


func _shortcut_input(event: InputEvent) -> void:
	if not event.is_pressed() or not _screen.is_visible_in_tree():
		return
	if Widgets.shortcut(KEY_S, true).matches_event(event):
		get_viewport().set_input_as_handled()
		save_wanted.emit()
	elif not _is_focus_in_dock():
		_take_history_key(event)
		if _is_for_scene(event):
			get_viewport().set_input_as_handled()


func _take_history_key(event: InputEvent) -> void:
	var wishes: Dictionary[StringName, Signal] = {&"ui_undo": undo_wanted, &"ui_redo": redo_wanted}
	for action: StringName in wishes:
		if event.is_action_pressed(action, true, true):
			get_viewport().set_input_as_handled()
			wishes[action].emit()


func _is_focus_in_dock() -> bool:
	var node: Node = get_viewport().gui_get_focus_owner()
	while node and node is not EditorDock:
		node = node.get_parent()
	return node != null


func _is_for_scene(event: InputEvent) -> bool:
	var settings := EditorInterface.get_editor_settings()
	for path: String in settings.get_shortcut_list():
		if path.begins_with(SCENE_SHORTCUTS) and settings.is_shortcut(path, event):
			return true
	return false
