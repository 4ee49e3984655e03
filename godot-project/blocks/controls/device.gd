class_name BlockDevice
extends Node
## Notes what the player last pressed, on any screen, so that hints can be about that.

signal changed

## A pointer is the mouse or a finger.
enum Kind { POINTER, KEYBOARD, GAMEPAD }

var kind := Kind.POINTER


func _input(event: InputEvent) -> void:
	if not event.is_pressed():
		return
	var before := kind
	if event is InputEventKey:
		kind = Kind.KEYBOARD
	elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
		kind = Kind.GAMEPAD
	else:
		kind = Kind.POINTER
	if kind != before:
		changed.emit()


func is_gamepad() -> bool:
	return kind == Kind.GAMEPAD
