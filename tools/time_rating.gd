extends SceneTree
## Times the level editor's work on each of the game's levels, for docs/speed.md.

const Native := preload("res://addons/matchthree/editor/native.gd")
const Library := preload("res://addons/matchthree/editor/files/library.gd")
const FOLDER := "res://levels"


func _initialize() -> void:
	var judge := Native.new_judge()
	var library := Library.new(FOLDER).definitions
	var stroke := Native.Records.M3Stroke.new()
	stroke.tool = Native.Records.Tool.FILL
	stroke.cells = [Vector2i(2, 2)]
	var rows := {"an edit, on the editor's thread": [], "first figures of all bots": []}
	rows["1,000 greedy games"] = []
	for level: Dictionary in Native.list_levels(FOLDER).levels:
		var file: PackedByteArray = Native.read(level.path).file
		stroke.brush = Native.supplies(file, library).brushes[0]
		var start := Time.get_ticks_usec()
		var painted := Native.paint(file, library, stroke)
		assert(painted.error.is_empty(), painted.error)
		Native.describe(painted.file, library)
		judge.rate(file, library)
		for stage: int in rows.size():
			while not _has_reached(stage, judge):
				OS.delay_msec(1)
			rows.values()[stage].append((Time.get_ticks_usec() - start) / 1000.0)
	for title: String in rows:
		var times: Array = rows[title]
		times.sort()
		print("%s: median %.0f ms, slowest %.0f ms" % [title, times[times.size() >> 1], times[-1]])
	quit()


func _has_reached(stage: int, judge: RefCounted) -> bool:
	if stage == 0:
		return true
	var rating: Dictionary = judge.get_rating()
	var bots: Dictionary = rating.get("bots", {})
	if rating.is_done or bots.is_empty():
		return rating.is_done
	if stage == 1:
		return bots.values().all(func(figures: Dictionary) -> bool: return figures.games > 0)
	return bots.greedy.games == 1000
