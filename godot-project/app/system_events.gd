class_name SystemEvents
extends Node
## Turns what the system tells the game into signals.

## Escape, or a handheld's Back.
signal back_requested(from_system: bool)
## The game lost the focus or went to the background, where it may be ended without a word.
signal suspended
## A real mouse moved, as opposed to the one that Godot makes of a finger.
signal mouse_moved

## Android can report one press of Back twice.
const BACK_ECHO_SECONDS := 0.25

var _back_echo: SceneTreeTimer


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			suspended.emit()
		NOTIFICATION_APPLICATION_FOCUS_OUT:
			suspended.emit()
		NOTIFICATION_WM_GO_BACK_REQUEST:
			if _back_echo == null or _back_echo.time_left <= 0.0:
				_back_echo = get_tree().create_timer(BACK_ECHO_SECONDS)
				back_requested.emit.call_deferred(true)


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.device != InputEvent.DEVICE_ID_EMULATION:
		mouse_moved.emit()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		back_requested.emit(false)
