class_name SystemEvents
extends Node
## Turns what the system tells the game into signals.

## Escape, or a handheld's Back.
signal back_requested(from_system: bool)
## A gamepad's Start.
signal pause_requested
## The game lost the focus or went to the background, where it may be ended without a word.
signal suspended
## The game has the focus again, or is back from the background.
signal resumed
## A real mouse moved, as opposed to the one that Godot makes of a finger.
signal mouse_moved

## Android can report one press of Back twice.
const BACK_ECHO_SECONDS := 0.25
## X11 with no window manager takes the focus and gives it back at the first click.
const BLINK_SECONDS := 0.1

## Elsewhere no further frame may come, so a loss of focus is told at once.
var waits_out_blinks := DisplayServer.get_name() == "X11"

var _back_echo: SceneTreeTimer
var _blink: Tween


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED:
			suspended.emit()
		NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_OUT:
			_on_focus_lost()
		NOTIFICATION_WM_WINDOW_FOCUS_IN, NOTIFICATION_APPLICATION_RESUMED:
			_end_blink()
			resumed.emit()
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
	elif event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		pause_requested.emit()


func _on_focus_lost() -> void:
	_end_blink()
	if waits_out_blinks:
		_blink = create_tween()
		_blink.tween_callback(suspended.emit).set_delay(BLINK_SECONDS)
	else:
		suspended.emit()


func _end_blink() -> void:
	if _blink:
		_blink.kill()
