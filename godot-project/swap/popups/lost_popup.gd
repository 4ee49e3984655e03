class_name LostPopup
extends Dialog
## Why a level was lost and what was missing. Dismissing it leads to the map.

signal retry_pressed


func _ready() -> void:
	super()
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(dismissed.emit)


func present(reason: String, goals: Array, score: int) -> void:
	var missing := goals.filter(func(goal: Dictionary) -> bool: return not GoalRow.is_met(goal))
	heading.text = _explain(reason)
	%Goals.set_goals(missing)
	%Missing.visible = not missing.is_empty()
	%Score.number = score


func _explain(reason: String) -> String:
	match reason:
		"out_of_moves":
			return tr("Out of moves")
		"out_of_time":
			return tr("Time's up")
	return tr("No swaps left")
