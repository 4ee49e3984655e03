@tool
extends ResourceFormatLoader
## Makes a double click on a level reach the level editor, and not the script editor.
##
## It claims no extension and gives no type, so to all else a level stays a text file: it is not
## imported, gets no .uid, and is exported as it is.

const Native := preload("../native.gd")
const PATH := &"matchthree_level_path"


func _recognize_path(path: String, type: StringName) -> bool:
	# The library may be called on the main thread only, and a double click comes on that.
	return (
		type.is_empty()
		and path.get_extension().to_lower() == "toml"
		and OS.get_thread_caller_id() == OS.get_main_thread_id()
		and Native.is_level(path)
	)


func _get_resource_uid(_path: String) -> int:
	return ResourceUID.INVALID_ID


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var token := Resource.new()
	token.set_meta(PATH, path)
	return token
