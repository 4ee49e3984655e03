class_name GoalRow
extends FitBox
## The goals of a level, side by side, smaller if there are many.

signal goal_met

const CHIP := preload("goal_chip.tscn")
## More goals than this have their numbers below their pictures, not beside them.
const ROOMY := 2

@export var icon_size := 52.0

var _met := 0

@onready var _chips: HBoxContainer = $Chips


static func is_met(goal: Dictionary) -> bool:
	return goal.progress >= goal.target


## Starts over with these goals.
func set_goals(goals: Array) -> void:
	for chip: Node in _chips.get_children():
		chip.free()
	for goal: Dictionary in goals:
		var chip := CHIP.instantiate() as GoalChip
		_chips.add_child(chip)
		chip.lay_out(icon_size, goals.size() > ROOMY)
		chip.show_goal(goal)
	_met = goals.filter(is_met).size()
	$NoGoal.visible = goals.is_empty()


## Where there is no goal, the score to beat stands in for one.
func name_best(score: int) -> void:
	$Best.number = score
	$Best.visible = score > 0 and _chips.get_child_count() == 0
	$NoGoal.visible = score == 0 and _chips.get_child_count() == 0


## Where a goal's picture is, in global coordinates.
func icon_rect(index: int) -> Rect2:
	return (_chips.get_child(index).get_node("Icon") as Control).get_global_rect()


func show_progress(goals: Array) -> void:
	for index: int in mini(goals.size(), _chips.get_child_count()):
		(_chips.get_child(index) as GoalChip).show_goal(goals[index])
	var met := goals.filter(is_met).size()
	if met > _met:
		goal_met.emit()
	_met = met
