class_name ReplayKeeper
extends Node
## Keeps the replays of all modes as files, and says where each is.

signal told(message: String, detail: String)

const FOLDER := "user://replays"

var platform: Platform


func keep(text: String, mode: String) -> void:
	# Named by its content, so that saving a game twice makes one file and replaces no other.
	var file_name := "%s-%s-%s.toml" % [mode, platform.today(), text.sha256_text().left(8)]
	var path := FOLDER.path_join(file_name)
	var shown := ProjectSettings.globalize_path(path)
	DirAccess.make_dir_absolute(FOLDER)
	var is_written := Files.write(path, text.to_utf8_buffer())
	if platform.has_feature("web"):
		platform.download(text, file_name)
		told.emit(tr("The replay is in your downloads."), file_name)
	elif not is_written:
		told.emit(tr("The replay could not be saved."), shown)
	elif platform.is_handheld():
		told.emit(tr("The replay is saved."), tr("Find it in the title's settings, under More."))
	else:
		told.emit(tr("The replay is saved."), shown)


## The latest comes first.
func paths() -> Array[String]:
	var dated: Array[Array] = []
	if DirAccess.dir_exists_absolute(FOLDER):
		for file: String in DirAccess.get_files_at(FOLDER):
			if file.get_extension() == "toml":
				var path := FOLDER.path_join(file)
				dated.append([-FileAccess.get_modified_time(path), path])
	dated.sort()
	var sorted: Array[String] = []
	sorted.assign(dated.map(func(entry: Array) -> String: return entry[1]))
	return sorted


func copy(replay: ReplayFile) -> void:
	platform.copy_text(replay.get_text())
	told.emit(tr("The replay is copied."), tr("Paste it into a message or a file."))


func delete(path: String) -> void:
	if DirAccess.remove_absolute(path) != OK:
		told.emit(tr("The replay could not be deleted."), ProjectSettings.globalize_path(path))
