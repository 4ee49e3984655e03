extends RefCounted
## Moves user:// to a folder of this run's own, so that no test can reach the player's save.

var _folder := ""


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
	return DirAccess.make_dir_recursive_absolute(_folder) == OK


func empty() -> void:
	_empty(_folder)


func close() -> void:
	empty()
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
