@tool
extends Node
## Tunes many levels to their own targets in the background, and changes them all in one step.

signal progressed
signal failed(message: String)

const M3FolderEdits := preload("../files/folder_edits.gd")
const Native := preload("../native.gd")
const M3Roster := preload("../files/roster.gd")

## How it goes, or how it has ended.
var remark := ""

var _edits: M3FolderEdits
var _jobs := Native.new_jobs()
## The files as they were, and what has come of them, by their paths.
var _before := {}
var _outcomes := {}
var _timer := Timer.new()


func _init(edits: M3FolderEdits) -> void:
	_edits = edits
	_timer.wait_time = 0.25
	_timer.timeout.connect(_fetch)
	add_child(_timer)


func is_running() -> bool:
	return not _before.is_empty()


## Levels without a target are left alone.
func start(entries: Array[M3Roster.M3Entry], library: RefCounted) -> void:
	stop("None of these levels has a target.")
	for entry: M3Roster.M3Entry in entries:
		if entry.glance.target:
			_before[entry.path] = entry.file
			_jobs.retune(entry.path, entry.file, library)
	if is_running():
		_timer.start()
		_fetch()


## Changes no level.
func stop(words: String) -> void:
	_jobs.cancel()
	_timer.stop()
	_before = {}
	_outcomes = {}
	remark = words
	progressed.emit()


func _fetch() -> void:
	_outcomes.merge(_jobs.take_done())
	remark = "Tuning: %d of %d…" % [_outcomes.size(), _before.size()]
	progressed.emit()
	if _outcomes.size() < _before.size():
		return
	var before := _before
	var after := {}
	var errors: PackedStringArray = []
	for path: String in before:
		var outcome: Native.M3Outcome = Native.Records.filled(
			Native.M3Outcome.new(), _outcomes[path]
		)
		if outcome.error:
			errors.append("%s: %s" % [path, outcome.error])
		elif outcome.file != before[path]:
			after[path] = outcome.file
	stop("Retuned: %d of %d changed." % [after.size(), before.size()])
	if after:
		_edits.change("Retune", before, after)
	if errors:
		failed.emit("\n".join(errors))
