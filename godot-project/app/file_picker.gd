class_name FilePicker
extends Node
## Lets the player choose a file, in the system's dialog where there is one and else in Godot's.

## The path is empty if the player gave up.
signal answered(path: String)

## Of the window.
const DIALOG_SHARE := 0.96


## Returns a path, or "". Given a [param new_name], it asks where to write a file.
func ask(title: String, new_name := "") -> String:
	if DisplayServer.has_feature(DisplayServer.FEATURE_NATIVE_DIALOG_FILE):
		_ask_the_system(title, new_name)
	else:
		_ask_godot(title, new_name)
	return await answered


# Not through FileDialog, which takes Android's content:// addresses for missing files.
func _ask_the_system(title: String, new_name: String) -> void:
	var mode := DisplayServer.FILE_DIALOG_MODE_OPEN_FILE
	if new_name:
		mode = DisplayServer.FILE_DIALOG_MODE_SAVE_FILE
	var folder := OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
	if DisplayServer.file_dialog_show(title, folder, new_name, false, mode, [], _on_chosen) != OK:
		_ask_godot(title, new_name)


func _ask_godot(title: String, new_name: String) -> void:
	var dialog := FileDialog.new()
	dialog.file_mode = (
		FileDialog.FILE_MODE_SAVE_FILE if new_name else FileDialog.FILE_MODE_OPEN_FILE
	)
	dialog.title = title
	# There, the Files app shows the game's own folder, and nothing else is open to it.
	if OS.has_feature("ios"):
		dialog.access = FileDialog.ACCESS_USERDATA
	else:
		dialog.access = FileDialog.ACCESS_FILESYSTEM
		dialog.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DOCUMENTS)
	dialog.current_file = new_name
	dialog.display_mode = FileDialog.DISPLAY_LIST
	# They would not fit in the game's window.
	for extra: int in FileDialog.CUSTOMIZATION_DELETE + 1:
		dialog.set_customization_flag_enabled(
			extra, extra == FileDialog.CUSTOMIZATION_OVERWRITE_WARNING
		)
	dialog.file_selected.connect(answered.emit)
	dialog.canceled.connect(answered.emit.bind(""))
	add_child(dialog)
	dialog.popup_centered_ratio(DIALOG_SHARE)


func _on_chosen(is_chosen: bool, paths: PackedStringArray, _filter: int) -> void:
	answered.emit(paths[0] if is_chosen and paths else "")
