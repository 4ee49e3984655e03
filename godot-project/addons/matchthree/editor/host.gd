@tool
extends Node
## Answers for the library's editor plugin. The screen is built when it is first wanted, so that
## imports and exports never pay for it.
##
## The editor's scripts have no class_name, and their names as types begin with M3, as a class of
## the project with the same name would take their place.

const M3HelpRepair := preload("help_repair.gd")
const M3LevelLoader := preload("files/level_loader.gd")
const Native := preload("native.gd")
const SCREEN := "screen.gd"
const RECOVERY_FILE := "matchthree_unsaved_levels"

var screen: Control

var _loader: WeakRef = weakref(null)


func _enter_tree() -> void:
	add_child(M3HelpRepair.new())
	_keep_loader()
	# Godot drops every scripted loader whenever it has gone through the project's classes.
	var files := EditorInterface.get_resource_filesystem()
	files.script_classes_updated.connect(_keep_loader, CONNECT_DEFERRED)
	files.filesystem_changed.connect(_keep_loader, CONNECT_DEFERRED)
	EditorInterface.get_file_system_dock().file_removed.connect(_note_deletion)
	if FileAccess.file_exists(recovery_path()):
		files.filesystem_changed.connect(_tell_of_recovery, CONNECT_ONE_SHOT)


func _exit_tree() -> void:
	if _loader.get_ref():
		ResourceLoader.remove_resource_format_loader(_loader.get_ref())
	if is_instance_valid(screen):
		screen.close()


func handles(object: Object) -> bool:
	return object is Resource and object.has_meta(M3LevelLoader.PATH)


func edit(object: Object) -> void:
	if handles(object):
		_built_screen().open(object.get_meta(M3LevelLoader.PATH))
		# The resource is a mere token, with nothing to inspect.
		EditorInterface.inspect_object.call_deferred(null)


func make_visible(is_shown: bool) -> void:
	if is_shown or screen:
		_built_screen().visible = is_shown


func unsaved_status(for_scene: String) -> String:
	var paths: PackedStringArray = screen.unsaved_paths() if screen and not for_scene else []
	if paths.is_empty():
		return ""
	return "Save changes to the following level(s) before quitting?\n" + "\n".join(paths)


func save_all() -> void:
	# Godot also asks while it takes its tree down, which it does after "Don't Save" too.
	if screen and is_inside_tree():
		screen.save_all()


func recovery_path() -> String:
	return EditorInterface.get_editor_paths().get_project_settings_dir().path_join(RECOVERY_FILE)


func _note_deletion(path: String) -> void:
	if screen:
		screen.shelf.forget(path)
	var error := Native.note_deletion(path)
	if error:
		push_warning("A new level may get the number of the deleted one. " + error)


func _tell_of_recovery() -> void:
	var words := "Unsaved changes to levels were kept. They are on the Levels screen."
	EditorInterface.get_editor_toaster().push_toast(words)


func _built_screen() -> Control:
	if not screen:
		var script: GDScript = load(get_script().resource_path.get_base_dir().path_join(SCREEN))
		screen = script.new(recovery_path())
		screen.hide()
		# Godot opens its Output panel for a game, which would squeeze the board.
		screen.launched.connect(get_parent().hide_bottom_panel)
		EditorInterface.get_editor_main_screen().add_child(screen)
	return screen


func _keep_loader() -> void:
	if is_inside_tree() and not _loader.get_ref():
		var loader := M3LevelLoader.new()
		ResourceLoader.add_resource_format_loader(loader)
		_loader = weakref(loader)
