@tool
extends RefCounted
## The open levels. Each keeps its edits while another is shown, and all edits go through Godot's
## history.

## The current level, its contents or its state on disk is another.
signal changed
## Files or their order have changed.
signal folder_changed
signal failed(message: String)

const M3Document := preload("document.gd")
const Native := preload("../native.gd")
const M3Recovery := preload("recovery.gd")

var current: M3Document

var _documents: Dictionary[String, M3Document] = {}
var _recovery: M3Recovery
var _has_failed_to_save := false


func _init(recovery_path: String) -> void:
	_recovery = M3Recovery.new(recovery_path)
	for document: M3Document in _recovery.restore():
		current = _hold(document)


func open(path: String) -> void:
	current = _documents[path] if path in _documents else _hold(M3Document.new(path))
	_follow_disk(current)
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
func apply(action: String, outcome: Dictionary, merges := false) -> void:
	if "error" in outcome:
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
		var history := _begin("Move Level %d" % level, false)
		history.add_do_method(self, &"_move", folder, level, to)
		history.add_undo_method(self, &"_move", folder, level, from)
		history.commit_action(false)


func follow_move(old_path: String, new_path: String) -> void:
	var document := find(old_path)
	if document:
		_documents.erase(old_path)
		document.path = new_path
		_documents[new_path] = document
		document.look_at_disk()
		changed.emit()


func look_at_disk() -> void:
	if current:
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
	var history := _begin("%s (%s)" % [action, document.path.get_file()], merges)
	history.add_do_method(self, &"_restore", document, file)
	history.add_undo_method(self, &"_restore", document, document.file)
	history.commit_action()


func _begin(action: String, merges: bool) -> EditorUndoRedoManager:
	var history := EditorInterface.get_editor_undo_redo()
	var merging := UndoRedo.MERGE_ENDS if merges else UndoRedo.MERGE_DISABLE
	# Levels are no part of the open scene, which must not count as changed.
	history.create_action(action, merging, self, false, false)
	return history


## Shows the level too, so that no undo goes unseen.
func _restore(document: M3Document, file: PackedByteArray) -> void:
	current = _documents[document.path] if document.path in _documents else _hold(document)
	current.file = file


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
