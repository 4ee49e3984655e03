extends TestCase
## A SaveManager, and ways to tamper with its file.

var saves: SaveManager


func before_each():
	saves = add(SaveManager.new())
	saves.save_path = SAVE_PATH


func save_level(level: int) -> Error:
	return saves.save_game(level, level + 1, {1: 3}, true, false, 0.8, 0.25)


func replace_save(bytes: PackedByteArray):
	FileAccess.open(SAVE_PATH, FileAccess.WRITE).store_buffer(bytes)


func edit_save(old: String, new: String):
	replace_save(FileAccess.get_file_as_string(SAVE_PATH).replace(old, new).to_utf8_buffer())
