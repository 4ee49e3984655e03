class_name PausePopup
extends Dialog
## Dismissing it resumes the level.

signal retry_pressed
signal save_replay_pressed
signal settings_pressed
signal map_pressed


func _ready() -> void:
	super()
	%Resume.pressed.connect(dismissed.emit)
	%Retry.pressed.connect(retry_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%Map.pressed.connect(map_pressed.emit)
	%SaveReplay.pressed.connect(save_replay_pressed.emit)


func offer_replay(offered: bool) -> void:
	%SaveReplay.visible = offered
