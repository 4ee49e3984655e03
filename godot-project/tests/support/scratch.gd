extends RefCounted
## Moves user:// to a folder of this run's own, so that no test can reach the player's save.

const SHADER_CACHE := "shader_cache"

var _folder := ""
var _players_shaders := ""


## Returns whether user:// has moved.
func open() -> bool:
	var players_folder := ProjectSettings.globalize_path("user://")
	var folder_name := "MatchThree-tests-%d" % OS.get_process_id()
	ProjectSettings.set_setting("application/config/use_custom_user_dir", true)
	ProjectSettings.set_setting("application/config/custom_user_dir_name", folder_name)
	var moved_folder := ProjectSettings.globalize_path("user://")
	if moved_folder == players_folder:
		return false
	_folder = moved_folder
	_players_shaders = players_folder.path_join(SHADER_CACHE)
	return DirAccess.make_dir_recursive_absolute(_folder) == OK


func empty() -> void:
	_empty(_folder)
	# In a window, the renderer goes on writing to the folders that it made at its start.
	if DisplayServer.get_name() != "headless":
		DirAccess.open(_folder).create_link(_players_shaders, _folder.path_join(SHADER_CACHE))


func close() -> void:
	_empty(_folder)
	DirAccess.remove_absolute(_folder)


func _empty(path: String) -> void:
	var folder := DirAccess.open(path)
	folder.include_hidden = true
	for entry: String in folder.get_directories():
		if not folder.is_link(entry):
			_empty(path.path_join(entry))
		folder.remove(entry)
	for entry: String in folder.get_files():
		folder.remove(entry)
