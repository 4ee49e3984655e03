class_name BlocksPausePopup
extends PausePopup
## Adds the controls, and leads to a menu in place of a map.

signal controls_pressed


func _ready() -> void:
	super()
	%Controls.pressed.connect(controls_pressed.emit)
	# As `--probe` lists them.
	%Retry.name = "Restart"
	%Map.name = "Menu"
