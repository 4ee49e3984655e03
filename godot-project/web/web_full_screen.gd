class_name WebFullScreen
extends WebNode
## Gives the whole screen to the page. Godot would give it to the canvas, and so hide each
## [WebField].

signal changed

## A page may ask only in answer to a gesture.
var waits_for_tap := false

## A refusal also comes as an event.
var _ignore := JavaScriptBridge.create_callback(func(_reasons: Array) -> void: pass)


func _ready() -> void:
	for outcome: String in ["fullscreenchange", "fullscreenerror"]:
		listen(document, outcome, changed.emit.unbind(1))
	listen(page, "pointerup", _on_tap.unbind(1))


## It is not on iPhones, nor in a frame that lacks the permission.
func is_allowed() -> bool:
	return is_same(document.fullscreenEnabled, true)


func is_on() -> bool:
	return document.fullscreenElement != null


func switch(on: bool) -> void:
	waits_for_tap = false
	if on and not is_on():
		document.documentElement.requestFullscreen().catch(_ignore)
	elif is_on() and not on:
		document.exitFullscreen().catch(_ignore)


func _on_tap() -> void:
	if waits_for_tap:
		switch(true)
