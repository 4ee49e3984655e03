class_name BlockStageCard
extends Dialog
## What a stage asks for. Dismissing it leads to the menu.

signal start_pressed


func _ready() -> void:
	super()
	%Start.pressed.connect(start_pressed.emit)


## [param number] is 0 for a loose file.
func present(number: int, info: Dictionary) -> void:
	heading.text = tr("Stage %d") % number if number > 0 else tr("Stage")
	%StageName.text = info.name
	%StageName.visible = info.name != ""
	%Tip.text = info.tip
	%Tip.visible = info.tip != ""
	%Goal.text = str(info.goal_score)
	%Time.text = BlockTexts.clock(info.seconds)
