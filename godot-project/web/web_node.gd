class_name WebNode
extends Node
## A node that answers the page's events for as long as it is in the tree.

var page := JavaScriptBridge.get_interface("window")
var document := JavaScriptBridge.get_interface("document")

## Each is a target, a type of event and a callback, which must outlive its use.
var _listeners: Array[Array] = []


func _exit_tree() -> void:
	for listener: Array in _listeners:
		listener[0].removeEventListener(listener[1], listener[2], true)


## [param handler] gets each event before Godot does, and in time to act on the player's gesture.
func listen(target: JavaScriptObject, type: String, handler: Callable) -> void:
	var callback := JavaScriptBridge.create_callback(handler.callv)
	target.addEventListener(type, callback, true)
	_listeners.append([target, type, callback])
