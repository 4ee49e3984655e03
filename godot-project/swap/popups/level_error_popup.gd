class_name LevelErrorPopup
extends Dialog
## The file, line and cause of each problem of a refused level.


func _ready() -> void:
	super()
	%Map.pressed.connect(dismissed.emit)


func present(problems: String) -> void:
	%Problems.text = problems
