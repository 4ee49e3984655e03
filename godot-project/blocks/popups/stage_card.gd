class_name BlockStageCard
extends LevelCard
## What a stage asks for. Dismissing it leads to the menu.


## [param number] is 0 for a loose file.
func present(number: int, info: Dictionary) -> void:
	_introduce_stage(number, info)
	%Goal.text = str(info.goal_score)
	%Time.text = TimeText.clock(info.seconds)
