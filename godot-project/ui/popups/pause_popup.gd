class_name PausePopup
extends Dialog
## The pause of every mode. Dismissing it resumes the game.

signal retry_pressed
signal map_pressed
signal help_pressed
signal settings_pressed
signal save_replay_pressed


func _ready() -> void:
	super()
	%Resume.pressed.connect(dismissed.emit)
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(map_pressed.emit)
	%Help.pressed.connect(help_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%SaveReplay.pressed.connect(save_replay_pressed.emit)


func offer_replay(offered: bool) -> void:
	%SaveReplay.visible = offered
