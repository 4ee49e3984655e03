class_name GoalCard
extends Dialog
## What a level asks for, shown before it starts.

signal start_pressed


func _ready() -> void:
	super()
	%Start.pressed.connect(start_pressed.emit)


## [param place] is the level's place in the order of play, or 0 for a loose file.
func present(place: int, info: Dictionary, best_score: int) -> void:
	heading.text = tr("Level %d") % place if place > 0 else tr("Custom level")
	%LevelName.text = info.name
	%LevelName.visible = info.name != ""
	%Task.text = _task(info.goals)
	%Goals.set_goals(info.goals)
	%Goals.visible = not info.goals.is_empty()
	%Limit.text = _limit(info)
	%Tip.text = info.tip
	%Tip.visible = info.tip != ""
	%Best.number = best_score
	%Best.visible = best_score > 0


func _task(goals: Array) -> String:
	var scores := goals.filter(func(goal: Dictionary) -> bool: return goal.kind == "score")
	if goals.is_empty():
		return tr("Score as much as you can")
	if scores.is_empty():
		return tr("Collect")
	return tr("Reach the score") if goals.size() == 1 else tr("Collect, and reach the score")


func _limit(info: Dictionary) -> String:
	if info.seconds >= 0:
		return tr_n("in %d second", "in %d seconds", info.seconds) % info.seconds
	return tr_n("in %d move", "in %d moves", info.moves) % info.moves
