class_name BlocksPausePopup
extends Dialog
## Dismissing it resumes the game.

signal restart_pressed
signal controls_pressed
signal settings_pressed
signal menu_pressed


func _ready() -> void:
	super()
	%Resume.pressed.connect(dismissed.emit)
	%Restart.pressed.connect(restart_pressed.emit)
	%Controls.pressed.connect(controls_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%Menu.pressed.connect(menu_pressed.emit)


func _unhandled_input(event: InputEvent) -> void:
	if visible and not is_easing() and event.is_action_pressed(BlockBindings.PAUSE):
		get_viewport().set_input_as_handled()
		dismissed.emit()
