@tool
extends Node
## Has the bots rate every level in the background, and keeps what they find between sessions.

signal found(entries: Array[M3Roster.M3Entry])

const Native := preload("../native.gd")
const Records := preload("../records.gd")
const M3Roster := preload("../files/roster.gd")
const PAUSE_SECONDS := 0.25

var _roster: M3Roster
var _path: String
var _jobs := Native.new_jobs()
var _fingerprint := Native.fingerprint()
## What the library has found, by a digest of all that bears on it.
var _known := {}
var _surveys: Dictionary[String, Records.M3Survey] = {}
## The levels that are waited for, by their digests.
var _waiting := {}
var _has_news := false
var _timer := Timer.new()


func _init(roster: M3Roster, cache_path: String) -> void:
	_roster = roster
	_path = cache_path
	var kept: Variant = (
		bytes_to_var(FileAccess.get_file_as_bytes(_path)) if FileAccess.file_exists(_path) else null
	)
	if kept is Dictionary and kept.get("fingerprint") == _fingerprint:
		_known = kept.surveys
	_timer.wait_time = PAUSE_SECONDS
	_timer.timeout.connect(_fetch)
	add_child(_timer)


func _exit_tree() -> void:
	stop()


## Null until it is known.
func of(entry: M3Roster.M3Entry) -> Records.M3Survey:
	return _surveys.get(entry.path)


func waiting_count() -> int:
	return _waiting.size()


## Begins with the levels that are not known as they are now.
func start() -> void:
	_jobs.cancel()
	_waiting = {}
	_surveys = {}
	var wanted := {}
	var shared := _digest(_roster.library.file) if _roster.library else ""
	for entry: M3Roster.M3Entry in _roster.entries:
		var id := _digest(entry.file) + shared
		if id in _known:
			wanted[id] = _known[id]
			_surveys[entry.path] = Records.filled(Records.M3Survey.new(), _known[id])
			continue
		if id not in _waiting:
			_jobs.survey(id, entry.file, _roster.definitions())
		_waiting.get_or_add(id, []).append(entry)
	# Older findings serve an undo, but must not pile up for good.
	if _known.size() > 4 * _roster.entries.size() + 1000:
		_known = wanted
	if _waiting:
		_timer.start()


func stop() -> void:
	_jobs.cancel()
	_timer.stop()
	if _has_news:
		_has_news = false
		# If this fails, the levels are merely rated again.
		Native.write(_path, var_to_bytes({"fingerprint": _fingerprint, "surveys": _known}))


func _fetch() -> void:
	var done: Dictionary = _jobs.take_done()
	var entries: Array[M3Roster.M3Entry] = []
	for id: String in done:
		_known[id] = done[id]
		_has_news = true
		for entry: M3Roster.M3Entry in _waiting[id]:
			_surveys[entry.path] = Records.filled(Records.M3Survey.new(), done[id])
			entries.append(entry)
		_waiting.erase(id)
	if _waiting.is_empty():
		stop()
	if entries:
		found.emit(entries)


func _digest(file: PackedByteArray) -> String:
	return file.hex_encode().md5_text()
