@tool
extends RefCounted
## Keeps unsaved levels through a crash of the editor or a reload of the library.

const M3Document := preload("document.gd")
const Native := preload("../native.gd")

var _path: String
var _kept := {}


func _init(path: String) -> void:
	_path = path


func keep(documents: Array[M3Document]) -> void:
	var unsaved := {}
	for document: M3Document in documents:
		unsaved[document.path] = [document.base, document.file]
	if unsaved == _kept:
		return
	_kept = unsaved
	if unsaved.is_empty():
		DirAccess.remove_absolute(_path)
		return
	var error := Native.write(_path, var_to_bytes(unsaved))
	if error:
		push_warning("Unsaved levels would not survive a crash. " + error)


func restore() -> Array[M3Document]:
	var documents: Array[M3Document] = []
	var found: Variant = null
	if FileAccess.file_exists(_path):
		found = bytes_to_var(FileAccess.get_file_as_bytes(_path))
	_kept = found if found is Dictionary else {}
	for path: String in _kept:
		var document := M3Document.new(path)
		document.base = _kept[path][0]
		document.file = _kept[path][1]
		document.look_at_disk()
		documents.append(document)
	return documents
