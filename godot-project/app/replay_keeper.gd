class_name ReplayKeeper
extends Node
## Hands a replay of any mode to the player as a file, and says where it is.

signal told(message: String, detail: String)

const FOLDER := "user://replays"

var platform: Platform


func keep(text: String, mode: String) -> void:
	# Named by its content, so that saving a game twice makes one file and replaces no other.
	var file_name := "%s-%s-%s.toml" % [mode, platform.today(), text.sha256_text().left(8)]
	if platform.has_feature("web"):
		platform.download(text, file_name)
		told.emit(tr("The replay is in your downloads."), file_name)
		return
	var path := FOLDER.path_join(file_name)
	var shown := ProjectSettings.globalize_path(path)
	if _write(path, text):
		told.emit(tr("The replay is saved."), shown)
	else:
		told.emit(tr("The replay could not be saved."), shown)


func _write(path: String, text: String) -> bool:
	DirAccess.make_dir_absolute(FOLDER)
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return false
	file.store_string(text)
	file.close()
	# A full disk may show no sooner.
	return FileAccess.get_file_as_string(path) == text
