class_name BlocksPausePopup
extends PausePopup
## Adds the controls, and leads to a menu in place of a map.

signal restart_pressed
signal controls_pressed
signal menu_pressed


func _ready() -> void:
	super()
	retry_pressed.connect(restart_pressed.emit)
	map_pressed.connect(menu_pressed.emit)
	%Controls.pressed.connect(controls_pressed.emit)
	# As `--probe` lists them.
	%Retry.name = "Restart"
	%Map.name = "Menu"
