# gdlint: disable=max-public-methods
@tool
extends RefCounted
## The library's internal classes, which GDScript cannot name. They know the rules and the format,
## and rust/extension/src/editor/ describes what they take and give. A null library has only the
## built-in elements.


static func catalog() -> Dictionary:
	return _tools(&"catalog")


static func describe(file: PackedByteArray, library: RefCounted) -> Dictionary:
	return _tools(&"describe", file, library)


static func supplies(file: PackedByteArray, library: RefCounted) -> Dictionary:
	return _tools(&"supplies", file, library)


static func glance(file: PackedByteArray, library: RefCounted) -> Dictionary:
	return _tools(&"glance", file, library)


static func start(board: GameBoard, file: PackedByteArray, library: RefCounted) -> String:
	return _tools(&"start", board, file, library)


static func paint(file: PackedByteArray, library: RefCounted, stroke: Dictionary) -> Dictionary:
	return _tools(&"paint", file, library, stroke)


static func change(file: PackedByteArray, library: RefCounted, values: Dictionary) -> Dictionary:
	return _tools(&"change", file, library, values)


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


static func adopt(path: String, folder: String) -> Dictionary:
	return _tools(&"adopt", path, folder)


static func traits_of(level: PackedByteArray, library: RefCounted, element: String) -> Dictionary:
	return _elements(&"traits_of", level, library, element)


static func draft(level: PackedByteArray, library: RefCounted, wish: Dictionary) -> Dictionary:
	return _elements(&"draft", level, library, wish)


static func define(
	file: PackedByteArray, drafted: RefCounted, element: String, in_level: bool
) -> Dictionary:
	return _elements(&"define", file, drafted, element, in_level)


static func wake(board: GameBoard) -> void:
	_elements(&"wake", board)


static func deal_sampler(board: GameBoard, library: RefCounted, element: String) -> String:
	return _elements(&"deal_sampler", board, library, element)


static func new_library(folder: String) -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLibrary", &"create", folder)


static func new_judge() -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLevelJudge", &"create")


static func _elements(method: StringName, ...arguments: Array) -> Variant:
	return ClassDB.callv(&"class_call_static", [&"MatchThreeElementTools", method] + arguments)


static func _tools(method: StringName, ...arguments: Array) -> Variant:
	return ClassDB.callv(&"class_call_static", [&"MatchThreeLevelTools", method] + arguments)
