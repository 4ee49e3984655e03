class_name BlockKeys
extends Node
## Turns key and gamepad events into the well's buttons. It takes events rather than asking what is
## down, so that a tap between two frames is not lost.

signal pressed(button: int)
signal released(button: int)
signal restart_pressed
signal pause_pressed
signal used

var enabled := false

var _actions: Array[StringName] = BlockBindings.DEFAULTS.keys()
## A stick sends many events for one push.
var _tilted: Dictionary[StringName, bool] = {}


func _input(event: InputEvent) -> void:
	if not enabled:
		_tilted.clear()
	elif event.is_action_pressed(BlockBindings.PAUSE):
		get_viewport().set_input_as_handled()
		pause_pressed.emit()
	elif event.is_action_pressed(BlockBindings.RESTART):
		get_viewport().set_input_as_handled()
		restart_pressed.emit()
	else:
		for button: int in BlockWell.BUTTON_HOLD + 1:
			if event.is_action(_actions[button]):
				get_viewport().set_input_as_handled()
				_steer(button, event)


func _steer(button: int, event: InputEvent) -> void:
	var action := _actions[button]
	var is_down := event.is_action_pressed(action)
	if event.is_echo():
		return
	if event is InputEventJoypadMotion:
		if is_down == _tilted.get(action, false):
			return
		_tilted[action] = is_down
	# An action's second key acts even while its first is down.
	if is_down or not Input.is_action_pressed(action):
		released.emit(button)
	if is_down:
		pressed.emit(button)
		used.emit()
