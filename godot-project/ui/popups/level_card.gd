class_name LevelCard
extends Dialog
## What every mode shows before a level: its name, a tip and a start button. A mode inherits the
## scene and puts the level's demands in `Lines`.

signal start_pressed

## More than the card can show. A file may hold 64 KiB of text, which is slow to lay out.
const LONGEST_TEXT := 500


func _ready() -> void:
	super()
	%Start.pressed.connect(start_pressed.emit)


func _introduce(title: String, level_name: String, tip: String) -> void:
	heading.text = title
	%LevelName.text = LineBreaks.fitted(level_name.left(LONGEST_TEXT))
	%LevelName.visible = level_name != ""
	%Tip.text = LineBreaks.fitted(tip.left(LONGEST_TEXT))
	%Tip.visible = tip != ""


## [param number] is 0 for a loose file.
func _introduce_stage(number: int, info: Dictionary) -> void:
	_introduce(tr("Stage %d") % number if number > 0 else tr("Custom level"), info.name, info.tip)
