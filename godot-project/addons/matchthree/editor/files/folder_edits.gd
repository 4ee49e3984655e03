@tool
extends RefCounted
## What changes a folder of levels as a whole. Each change is written at once, and all but adding
## levels can be undone.

const Native := preload("../native.gd")
const M3Roster := preload("roster.gd")
const M3Shelf := preload("shelf.gd")
const ORDER := "order.txt"

var _shelf: M3Shelf
var _roster: M3Roster


func _init(shelf: M3Shelf, roster: M3Roster) -> void:
	_shelf = shelf
	_roster = roster


## Writes levels with the next free numbers, and opens the first. With a [param chapter]'s title,
## they make that chapter.
func create(files: Array, chapter := "") -> void:
	var first := ""
	for file: PackedByteArray in files:
		var path: String = Native.list_levels(_roster.folder).next_path
		var error := _create(path, file)
		if chapter and not first and not error:
			error = Native.head(_roster.folder, path.get_file().to_int(), true, chapter)
		if _has_failed(error):
			break
		first = first if first else path
	if first:
		_shelf.open(first)
	_tell_of_files()


## A copy of a level. One that cannot be understood is copied as it is.
func draft_of(file: PackedByteArray) -> PackedByteArray:
	var title := Native.glance(file, _roster.definitions()).name
	var values := {"name": title + " copy"} if title else {}
	values.status = "draft"
	var copy := Native.change(file, _roster.definitions(), values)
	return file if copy.error else copy.file


func reorder(level: int, place: int) -> void:
	_edit_order("Move Level", Native.reorder.bind(_roster.folder, level, place))


func head(level: int, is_start: bool, title := "") -> void:
	_edit_order("Change Chapters", Native.head.bind(_roster.folder, level, is_start, title))


## Undoing it brings the levels back as they were last shown.
func delete(entries: Array[M3Roster.M3Entry]) -> void:
	var files := {}
	for entry: M3Roster.M3Entry in entries:
		files[entry.path] = entry.file
	var order := _roster.folder.path_join(ORDER)
	var before := _read(order)
	var history := _shelf.history
	_remove(files.keys())
	history.create_action("Delete Levels")
	history.add_do_method(_remove.bind(files.keys()))
	history.add_undo_method(_bring_back.bind(files))
	history.add_undo_method(_swap.bind(order, _read(order), before))
	history.commit_action(false)


## Gives each level of [param before], by its path, the file of [param after]. One without unsaved
## work is saved.
func change(action: String, before: Dictionary, after: Dictionary) -> void:
	_shelf.history.create_action(action)
	_shelf.history.add_do_method(_change.bind(action, before, after))
	_shelf.history.add_undo_method(_change.bind("Undo " + action, after, before))
	_shelf.history.commit_action()


func _change(action: String, before: Dictionary, after: Dictionary) -> void:
	var to_save: Array[M3Shelf.M3Document] = []
	var errors: PackedStringArray = []
	# The screen would be drawn anew for each.
	_shelf.set_block_signals(true)
	for path: String in after:
		var document := _shelf.held(path)
		_shelf.follow_disk(document)
		if document.file != before[path]:
			errors.append("%s: it was changed since, and stays as it is" % path)
			continue
		if not document.is_unsaved():
			to_save.append(document)
		_shelf.commit(action, document, after[path], false)
	for document: M3Shelf.M3Document in to_save:
		errors.append(document.save())
	_shelf.set_block_signals(false)
	_has_failed("\n".join(Array(errors).filter(func(error: String) -> bool: return error != "")))
	_shelf.changed.emit()
	_tell_of_files()


func _create(path: String, file: PackedByteArray) -> String:
	# An open level may have lost its file, and the highest number has no successor.
	var held := _shelf.find(path)
	if FileAccess.file_exists(path) or (held and held.is_unsaved()):
		return "%s: another level has that name" % path
	_shelf.forget(path)
	return Native.write(path, file)


func _remove(paths: Array) -> void:
	for path: String in paths:
		var code := DirAccess.remove_absolute(path)
		if not _has_failed("%s: cannot delete it: %s" % [path, error_string(code)] if code else ""):
			_shelf.forget(path)
			_has_failed(Native.note_deletion(path))
	_tell_of_files()


func _bring_back(files: Dictionary) -> void:
	for path: String in files:
		_has_failed(_create(path, files[path]))


func _edit_order(action: String, edit: Callable) -> void:
	var path := _roster.folder.path_join(ORDER)
	var before := _read(path)
	if not _has_failed(edit.call()) and _read(path) != before:
		_shelf.history.create_action(action)
		_shelf.history.add_do_method(_swap.bind(path, before, _read(path)))
		_shelf.history.add_undo_method(_swap.bind(path, _read(path), before))
		_shelf.history.commit_action(false)
	_tell_of_files()


func _swap(path: String, expected: PackedByteArray, wanted: PackedByteArray) -> void:
	if _read(path) != expected:
		_has_failed("%s: it was changed since, and stays as it is" % path)
	elif wanted != expected:
		_has_failed(Native.write(path, wanted))
	_tell_of_files()


func _read(path: String) -> PackedByteArray:
	return Native.read(path).file


func _has_failed(error: String) -> bool:
	if error:
		_shelf.failed.emit(error)
	return error != ""


func _tell_of_files() -> void:
	_roster.rescan()
	EditorInterface.get_resource_filesystem().scan()
