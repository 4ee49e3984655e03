@tool
extends RefCounted
## The open levels. Each keeps its edits while another is shown. All edits go through one history,
## which is not Godot's, as an undo there may reach a scene.

## The current level, its contents or its state on disk is another.
signal changed
## Files or their order have changed.
signal folder_changed
## The current level's elements or their pictures are others.
signal library_changed
signal failed(message: String)

const M3Document := preload("document.gd")
const M3Library := preload("library.gd")
const Native := preload("../native.gd")
const M3Recovery := preload("recovery.gd")

var current: M3Document:
	set(document):
		current = document
		if document and (not library or library.folder != document.path.get_base_dir()):
			_take_library(document.path.get_base_dir())
## That of the current level's folder.
var library: M3Library
var history: UndoRedo

var _documents: Dictionary[String, M3Document] = {}
var _libraries: Dictionary[String, M3Library] = {}
var _recovery: M3Recovery
var _has_failed_to_save := false


func _init(recovery_path: String, undo_redo: UndoRedo) -> void:
	history = undo_redo
	_recovery = M3Recovery.new(recovery_path)
	for document: M3Document in _recovery.restore():
		current = _hold(document)


func open(path: String) -> void:
	current = _documents[path] if path in _documents else _hold(M3Document.new(path))
	look_at_disk()
	changed.emit()


func find(path: String) -> M3Document:
	return _documents.get(path)


func unsaved() -> Array[M3Document]:
	var documents: Array[M3Document] = []
	documents.assign(
		_documents.values().filter(func(it: M3Document) -> bool: return it.is_unsaved())
	)
	return documents


## Makes one step of the history from an [param outcome] of native.gd. A step that [param merges]
## joins one of the same [param action] just before it, as keys typed in a row do.
func apply(action: String, outcome: Native.M3Outcome, merges := false) -> void:
	if outcome.error:
		failed.emit(outcome.error)
		changed.emit()
	else:
		_commit(action, current, outcome.file, merges)


func revert() -> void:
	current.look_at_disk()
	if current.read_error:
		failed.emit(current.read_error)
	else:
		_load(current)


## Gives a level, or with none the [param shared] file, a [param file] with another definition.
## Returns why that failed, or nothing.
func define(action: String, level: M3Document, shared: M3Library, file: PackedByteArray) -> String:
	if level:
		_commit(action, level, file, false)
		return ""
	var before := shared.file
	var error := shared.replace(before, file)
	if not error:
		history.create_action(action)
		history.add_do_method(_replace.bind(shared, before, file))
		history.add_undo_method(_replace.bind(shared, file, before))
		history.commit_action(false)
	return error


## Returns whether all were saved.
func save(documents: Array[M3Document]) -> bool:
	var errors: PackedStringArray = []
	for document: M3Document in documents:
		var error := document.save()
		if error:
			errors.append(error)
		else:
			EditorInterface.get_resource_filesystem().update_file(document.path)
	_has_failed_to_save = not errors.is_empty()
	keep_unsaved()
	if errors:
		failed.emit("\n".join(errors))
	return errors.is_empty()


## Writes a level with the next free number, and opens it.
func create(folder: String, file: PackedByteArray) -> void:
	var path: String = Native.list_levels(folder).next_path
	# An open level may have lost its file, and the highest number has no successor.
	var held := find(path)
	var is_taken := FileAccess.file_exists(path) or (held and held.is_unsaved())
	var error := "%s: another level has that name" % path if is_taken else Native.write(path, file)
	if error:
		failed.emit(error)
		return
	_documents.erase(path)
	open(path)
	_tell_of_files()


func reorder(folder: String, level: int, from: int, to: int) -> void:
	if _move(folder, level, to):
		history.create_action("Move Level %d" % level)
		history.add_do_method(_move.bind(folder, level, to))
		history.add_undo_method(_move.bind(folder, level, from))
		history.commit_action(false)


func follow_move(old_path: String, new_path: String) -> void:
	var document := find(old_path)
	if document:
		_documents.erase(old_path)
		document.path = new_path
		_documents[new_path] = document
		document.look_at_disk()
		# Its folder may be another.
		current = current
		changed.emit()


## For a level whose file the designer has deleted. Its unsaved work goes with it.
func forget(path: String) -> void:
	var document := find(path)
	if document:
		document.is_deleted = true
		_documents.erase(path)
		keep_unsaved()
		if document == current:
			current = null
		changed.emit()


func look_at_disk() -> void:
	if current:
		library.look_at_disk()
		_follow_disk(current)


func keep_unsaved() -> void:
	_recovery.keep(unsaved())


## For when the editor quits, having asked about them. What was to be saved and was not, stays.
func discard_unsaved() -> void:
	if not _has_failed_to_save:
		_recovery.keep([])


func _follow_disk(document: M3Document) -> void:
	var has_news := document.look_at_disk()
	if document.is_outdated() and not document.is_unsaved():
		_load(document)
	elif has_news:
		changed.emit()


## As a step of the history, or undoing an older edit would take back the other program's too.
func _load(document: M3Document) -> void:
	document.accept_disk()
	_commit("Load from Disk", document, document.on_disk, false)


func _commit(action: String, document: M3Document, file: PackedByteArray, merges: bool) -> void:
	if file == document.file:
		changed.emit()
		return
	var merging := UndoRedo.MERGE_ENDS if merges else UndoRedo.MERGE_DISABLE
	history.create_action("%s (%s)" % [action, document.path.get_file()], merging)
	history.add_do_method(_restore.bind(document, file))
	history.add_undo_method(_restore.bind(document, document.file))
	history.commit_action()


## Shows the level too, so that no undo goes unseen.
func _restore(document: M3Document, file: PackedByteArray) -> void:
	if not document.is_deleted:
		current = _documents[document.path] if document.path in _documents else _hold(document)
		current.file = file


func _replace(shared: M3Library, expected: PackedByteArray, wanted: PackedByteArray) -> void:
	var error := shared.replace(expected, wanted)
	if error:
		failed.emit(error)


func _take_library(folder: String) -> void:
	if folder not in _libraries:
		_libraries[folder] = M3Library.new(folder)
		_libraries[folder].changed.connect(library_changed.emit)
	library = _libraries[folder]


func _move(folder: String, level: int, place: int) -> bool:
	var error := Native.reorder(folder, level, place)
	if error:
		failed.emit(error)
	_tell_of_files()
	return error.is_empty()


func _hold(document: M3Document) -> M3Document:
	_documents[document.path] = document
	document.changed.connect(changed.emit)
	return document


func _tell_of_files() -> void:
	folder_changed.emit()
	EditorInterface.get_resource_filesystem().scan()
