@tool
extends RefCounted
## The library's internal classes, which GDScript cannot name. They know the rules and the format,
## and rust/extension/src/editor/ describes what they take and give.


static func catalog() -> Dictionary:
	return _tools(&"catalog")


static func describe(file: PackedByteArray) -> Dictionary:
	return _tools(&"describe", file)


static func name_of(file: PackedByteArray) -> String:
	return _tools(&"name_of", file)


static func paint(file: PackedByteArray, stroke: Dictionary) -> Dictionary:
	return _tools(&"paint", file, stroke)


static func change(file: PackedByteArray, values: Dictionary) -> Dictionary:
	return _tools(&"change", file, values)


static func with_text(file: PackedByteArray, text: String) -> Dictionary:
	return _tools(&"with_text", file, text)


static func read(path: String) -> Dictionary:
	return _tools(&"read", path)


static func write(path: String, file: PackedByteArray) -> String:
	return _tools(&"write", path, file)


static func is_level(path: String) -> bool:
	return _tools(&"is_level", path)


static func list_levels(folder: String) -> Dictionary:
	return _tools(&"list_levels", folder)


static func reorder(folder: String, level: int, place: int) -> String:
	return _tools(&"reorder", folder, level, place)


static func note_deletion(path: String) -> String:
	return _tools(&"note_deletion", path)


static func new_judge() -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLevelJudge", &"create")


static func _tools(method: StringName, ...arguments: Array) -> Variant:
	return ClassDB.callv(&"class_call_static", [&"MatchThreeLevelTools", method] + arguments)
