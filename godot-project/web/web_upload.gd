class_name WebUpload
extends WebNode
## Lets the player hand the page a file.

signal answered(path: String)

## Outside `user://`, so the browser does not store it.
const FOLDER := "/tmp"
## More than the game takes, so that it can say that a file is too large.
const MOST_BYTES := 2 << 20

var _input_element: JavaScriptObject = document.createElement("input")
var _on_read := JavaScriptBridge.create_callback(_keep)
var _on_failed := JavaScriptBridge.create_callback(_keep.bind(false))


## Returns the path of a copy of the file, or "" if the player gave up.
func ask() -> String:
	_input_element.type = "file"
	listen(_input_element, "change", _on_chosen.unbind(1))
	listen(_input_element, "cancel", answered.emit.bind("").unbind(1))
	_input_element.click()
	return await answered


func _on_chosen() -> void:
	_file().slice(0, MOST_BYTES).arrayBuffer().then(_on_read, _on_failed)


func _keep(outcome: Array, is_read := true) -> void:
	var path := FOLDER.path_join(str(_file().name).validate_filename())
	DirAccess.remove_absolute(path)
	if is_read:
		Files.write(path, JavaScriptBridge.js_buffer_to_packed_byte_array(outcome[0]))
	answered.emit.call_deferred(path)


func _file() -> JavaScriptObject:
	return _input_element.files.item(0)
