@tool
extends Node
## Godot leaves out an extension's texts when it first builds its help, as it does once for each
## installed version. It reads them when it is told that the extensions were reloaded.

const CACHE := "editor_doc_cache-{major}.{minor}.res"


## Not before there is a user: an import or an export would crash as it quits amid the work.
func _input(_event: InputEvent) -> void:
	if EditorInterface.get_resource_filesystem().is_scanning():
		return
	var folder := EditorInterface.get_editor_paths().get_cache_dir()
	var cache := folder.path_join(CACHE.format(Engine.get_version_info()))
	if not FileAccess.file_exists(cache):
		return
	var started := Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0
	if FileAccess.get_modified_time(cache) >= floori(started):
		GDExtensionManager.extensions_reloaded.emit.call_deferred()
	set_process_input(false)
