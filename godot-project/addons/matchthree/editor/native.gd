# gdlint: disable=max-public-methods
@tool
extends RefCounted
## The library's internal classes, which GDScript cannot name. They know the rules and the format,
## and rust/extension/src/editor/ describes what they take and give. A null library has only the
## built-in elements. An edit takes a level's file and its library first, so that binding its other
## arguments makes a Callable that can be applied to any level.

const Records := preload("records.gd")
const M3Outcome := Records.M3Outcome  # gdlint: ignore=constant-name
const TOOLS := &"MatchThreeLevelTools"


static func settings() -> Array[Records.M3Setting]:
	var all: Array[Records.M3Setting] = []
	for values: Dictionary in _tools(&"settings"):
		all.append(Records.filled(Records.M3Setting.new(), values))
	return all


static func catalog() -> Dictionary:
	return _tools(&"catalog")


static func describe(file: PackedByteArray, library: RefCounted) -> Dictionary:
	return _tools(&"describe", file, library)


static func supplies(file: PackedByteArray, library: RefCounted) -> Dictionary:
	return _tools(&"supplies", file, library)


static func glance(file: PackedByteArray, library: RefCounted) -> Records.M3Glance:
	return Records.filled(Records.M3Glance.new(), _tools(&"glance", file, library))


static func start(
	board: GameBoard, file: PackedByteArray, library: RefCounted, deal: int
) -> String:
	return _tools(&"start", board, file, library, deal)


static func bot_moves(
	file: PackedByteArray, library: RefCounted, bot: String, deal: int
) -> Array[Vector2i]:
	return _tools(&"bot_moves", file, library, bot, deal)


static func paint(
	file: PackedByteArray, library: RefCounted, stroke: Records.M3Stroke
) -> M3Outcome:
	var mirrors := PackedInt64Array(stroke.mirrors)
	return _edit(
		&"paint", file, library, stroke.ink, stroke.brush, stroke.tool, stroke.cells, mirrors
	)


## [param values] are settings by their keys. Null stands for a setting's default.
static func change(file: PackedByteArray, library: RefCounted, values: Dictionary) -> M3Outcome:
	return _edit(&"change", file, library, values)


static func set_goal(
	file: PackedByteArray, library: RefCounted, id: String, amount: int
) -> M3Outcome:
	return _edit(&"set_goal", file, library, id, amount)


static func set_acorns_due(
	file: PackedByteArray, library: RefCounted, moves: PackedInt64Array
) -> M3Outcome:
	return _edit(&"set_acorns_due", file, library, moves)


static func resize(file: PackedByteArray, library: RefCounted, size: Vector2i) -> M3Outcome:
	return _edit(&"resize", file, library, size)


static func flip(file: PackedByteArray, library: RefCounted, axis: Records.Axis) -> M3Outcome:
	return _edit(&"flip", file, library, axis)


static func mirror(file: PackedByteArray, library: RefCounted, axis: Records.Axis) -> M3Outcome:
	return _edit(&"mirror", file, library, axis)


static func clear_cells(file: PackedByteArray, library: RefCounted, cells: Rect2i) -> M3Outcome:
	return _edit(&"clear_cells", file, library, cells)


static func move_cells(
	file: PackedByteArray, library: RefCounted, by: Vector2i, cells: Rect2i
) -> M3Outcome:
	return _edit(&"move_cells", file, library, by, cells)


static func paste(
	file: PackedByteArray,
	library: RefCounted,
	by: Vector2i,
	cells: Rect2i,
	source: PackedByteArray,
	source_library: RefCounted
) -> M3Outcome:
	return _edit(&"paste", file, library, by, cells, source, source_library)


static func splice_lines(
	file: PackedByteArray, library: RefCounted, axis: Records.Axis, index: int, count: int
) -> M3Outcome:
	return _edit(&"splice_lines", file, library, axis, index, count)


static func set_tutorial(
	file: PackedByteArray, library: RefCounted, steps: Array[Dictionary]
) -> M3Outcome:
	return _edit(&"set_tutorial", file, library, steps)


static func with_text(file: PackedByteArray, text: String) -> M3Outcome:
	return _edit(&"with_text", file, text)


static func read(path: String) -> M3Outcome:
	return _outcome(_tools(&"read", path))


static func write(path: String, file: PackedByteArray) -> String:
	return _tools(&"write", path, file)


static func is_level(path: String) -> bool:
	return _tools(&"is_level", path)


static func list_levels(folder: String) -> Dictionary:
	return _tools(&"list_levels", folder)


static func reorder(folder: String, level: int, place: int) -> String:
	return _tools(&"reorder", folder, level, place)


static func head(folder: String, level: int, is_start: bool, title: String) -> String:
	return _tools(&"head", folder, level, is_start, title)


static func note_deletion(path: String) -> String:
	return _tools(&"note_deletion", path)


static func adopt(path: String, folder: String) -> Dictionary:
	return _tools(&"adopt", path, folder)


static func traits_of(level: PackedByteArray, library: RefCounted, element: String) -> Dictionary:
	return _tools(&"traits_of", level, library, element)


static func draft(level: PackedByteArray, library: RefCounted, wish: Dictionary) -> Dictionary:
	return _tools(&"draft", level, library, wish)


static func define(
	file: PackedByteArray, drafted: RefCounted, element: String, in_level: bool
) -> M3Outcome:
	return _edit(&"define", file, drafted, element, in_level)


static func wake(board: GameBoard) -> void:
	_tools(&"wake", board)


static func deal_sampler(board: GameBoard, library: RefCounted, element: String) -> String:
	return _tools(&"deal_sampler", board, library, element)


static func new_library(folder: String) -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLibrary", &"create", folder)


static func new_judge() -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLevelJudge", &"create")


static func rating_of(judge: RefCounted) -> Records.M3Rating:
	var rating: Records.M3Rating = Records.filled(Records.M3Rating.new(), judge.get_rating())
	for bot: String in rating.bots:
		rating.bots[bot] = Records.filled(Records.M3Figures.new(), rating.bots[bot])
	return rating


static func tuning_of(judge: RefCounted) -> Records.M3Tuning:
	return Records.filled(Records.M3Tuning.new(), judge.get_tuning())


static func new_jobs() -> RefCounted:
	return ClassDB.class_call_static(&"MatchThreeLevelJobs", &"create")


static func fingerprint() -> String:
	return ClassDB.class_call_static(&"MatchThreeLevelJobs", &"fingerprint")


static func _outcome(values: Dictionary) -> M3Outcome:
	return Records.filled(M3Outcome.new(), values)


static func _edit(method: StringName, ...arguments: Array) -> M3Outcome:
	return _outcome(ClassDB.callv(&"class_call_static", [TOOLS, method] + arguments))


static func _tools(method: StringName, ...arguments: Array) -> Variant:
	return ClassDB.callv(&"class_call_static", [TOOLS, method] + arguments)
