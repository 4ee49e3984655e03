class_name InputDevice
extends Node
## Notes what the player last pressed, on any screen, so that hints and the focus can suit it.

## A pointer is the mouse or a finger.
enum Kind { POINTER, KEYBOARD, GAMEPAD }

## Each node in this group has its `_on_device_changed` called.
const WATCHERS := &"device_watchers"

static var _kind := Kind.POINTER


func _init() -> void:
	_kind = Kind.POINTER


func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	var before := _kind
	if event is InputEventMouse or event is InputEventScreenTouch:
		_kind = Kind.POINTER
	elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
		_kind = Kind.GAMEPAD
	else:
		_kind = Kind.KEYBOARD
	if _kind != before:
		get_tree().call_group(WATCHERS, &"_on_device_changed")


## A keyboard or a gamepad.
static func has_keys() -> bool:
	return _kind != Kind.POINTER


static func is_gamepad() -> bool:
	return _kind == Kind.GAMEPAD
