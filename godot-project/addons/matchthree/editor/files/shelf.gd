@tool
extends RefCounted
## The open levels. Each keeps its edits and its history while another is shown. The histories are
## not Godot's, as an undo there may reach a scene.

## The current level, its contents or its state on disk is another.
signal changed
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
## Whether the campaign is worked on as a whole, and no level by itself.
var is_in_campaign := false
## That of the current level, or else of the campaign.
var history: UndoRedo:
	get:
		return _history_of(null if is_in_campaign else current)

var _documents: Dictionary[String, M3Document] = {}
var _libraries: Dictionary[String, M3Library] = {}
var _histories := {}
var _recovery: M3Recovery
var _has_failed_to_save := false


func _init(recovery_path: String) -> void:
	_recovery = M3Recovery.new(recovery_path)
	for document: M3Document in _recovery.restore():
		current = _hold(document)


func open(path: String) -> void:
	current = held(path)
	look_at_disk()
	changed.emit()


func find(path: String) -> M3Document:
	return _documents.get(path)


## Opens it if need be, without showing it.
func held(path: String) -> M3Document:
	return _documents[path] if path in _documents else _hold(M3Document.new(path))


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
		commit(action, current, outcome.file, merges)


## Makes a step of [param document]'s own history.
func commit(action: String, document: M3Document, file: PackedByteArray, merges: bool) -> void:
	if file == document.file:
		changed.emit()
		return
	var steps := _history_of(document)
	steps.create_action(action, UndoRedo.MERGE_ENDS if merges else UndoRedo.MERGE_DISABLE)
	steps.add_do_property(document, &"file", file)
	steps.add_undo_property(document, &"file", document.file)
	steps.commit_action()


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
		commit(action, level, file, false)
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
		_documents.erase(path)
		keep_unsaved()
		if document == current:
			current = null
		changed.emit()


func look_at_disk() -> void:
	if current:
		library.look_at_disk()
		follow_disk(current)


## Loads what another program has written, unless that would cost unsaved work.
func follow_disk(document: M3Document) -> void:
	var has_news := document.look_at_disk()
	if document.is_outdated() and not document.is_unsaved():
		_load(document)
	elif has_news:
		changed.emit()


func keep_unsaved() -> void:
	_recovery.keep(unsaved())


## For when the editor quits, having asked about them. What was to be saved and was not, stays.
func discard_unsaved() -> void:
	if not _has_failed_to_save:
		_recovery.keep([])


func free_histories() -> void:
	for steps: UndoRedo in _histories.values():
		steps.free()
	_histories.clear()


## As a step of the history, or undoing an older edit would take back the other program's too.
func _load(document: M3Document) -> void:
	document.accept_disk()
	commit("Load from Disk", document, document.on_disk, false)


func _replace(shared: M3Library, expected: PackedByteArray, wanted: PackedByteArray) -> void:
	var error := shared.replace(expected, wanted)
	if error:
		failed.emit(error)


func _take_library(folder: String) -> void:
	if folder not in _libraries:
		_libraries[folder] = M3Library.new(folder)
		_libraries[folder].changed.connect(library_changed.emit)
	library = _libraries[folder]


func _hold(document: M3Document) -> M3Document:
	_documents[document.path] = document
	document.changed.connect(changed.emit)
	return document


func _history_of(document: M3Document) -> UndoRedo:
	if document not in _histories:
		_histories[document] = UndoRedo.new()
	return _histories[document]
