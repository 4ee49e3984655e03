@tool
extends RefCounted
## The levels of the folder that is worked on, in the order of play and as they are now.

## The levels, their order or their contents may be others.
signal changed

const Native := preload("../native.gd")
const Records := preload("../records.gd")
const M3Shelf := preload("shelf.gd")


class M3Entry:
	var path: String
	## 0 for a level that is not in the campaign.
	var number := 0
	## From 0.
	var place := 0
	var file := PackedByteArray()
	var glance := Records.M3Glance.new()

	func title() -> String:
		return glance.name if glance.name and number else path.get_file()


var folder := "res://levels"
var entries: Array[M3Entry] = []
## As [method GameManager.get_chapters] gives them, but with the drafts.
var chapters := []
var faults := ""
## What the levels are read with. Null until one is open.
var library: M3Shelf.M3Library

var _shelf: M3Shelf
var _by_path: Dictionary[String, M3Entry] = {}
var _library_version := 0


func _init(shelf: M3Shelf) -> void:
	_shelf = shelf


func find(path: String) -> M3Entry:
	return _by_path.get(path)


func definitions() -> RefCounted:
	return library.definitions if library else null


## Reads every file, and looks anew at those that have changed.
func rescan() -> void:
	var known := _by_path
	if library and library.version != _library_version:
		_library_version = library.version
		known = {}
	var listing := Native.list_levels(folder)
	entries = []
	_by_path = {}
	for level: Dictionary in listing.levels:
		var entry: M3Entry = known[level.path] if level.path in known else M3Entry.new()
		entry.path = level.path
		entry.number = level.number
		entry.place = entries.size()
		var document := _shelf.find(entry.path)
		var is_unsaved := document and document.is_unsaved()
		_look_at(entry, document.file if is_unsaved else Native.read(entry.path).file)
		entries.append(entry)
		_by_path[entry.path] = entry
	chapters = listing.chapters
	faults = listing.faults
	changed.emit()


## Takes up the current level's contents, and its folder if that is another.
func follow_current() -> void:
	var document := _shelf.current
	if document and _shelf.library != library:
		library = _shelf.library
		folder = library.folder
		_by_path = {}
		rescan()
		return
	if document and find(document.path):
		_look_at(find(document.path), document.file)
	changed.emit()


func _look_at(entry: M3Entry, file: PackedByteArray) -> void:
	if file != entry.file or file.is_empty():
		entry.file = file
		entry.glance = Native.glance(file, definitions())
