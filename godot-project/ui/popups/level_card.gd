class_name LevelCard
extends Dialog
## What every mode shows before a level: its name, a tip and a start button. A mode inherits the
## scene and puts the level's demands in `Lines`.

signal start_pressed


func _ready() -> void:
	super()
	%Start.pressed.connect(start_pressed.emit)


func _introduce(title: String, level_name: String, tip: String) -> void:
	heading.text = title
	%LevelName.text = level_name
	%LevelName.visible = level_name != ""
	%Tip.text = tip
	%Tip.visible = tip != ""


## [param number] is 0 for a loose file.
func _introduce_stage(number: int, info: Dictionary) -> void:
	_introduce(tr("Stage %d") % number if number > 0 else tr("Custom level"), info.name, info.tip)
