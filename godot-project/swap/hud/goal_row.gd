@warning_ignore("missing_tool")
class_name GoalRow
extends FitBox
## The goals of a level, side by side or in a list, smaller if there are many.

signal goal_met

## More goals than this have their numbers below their pictures, not beside them.
const ROOMY := 2
const LIST_ICON_SIZE := 62.0
const LONGEST_LIST := 216.0
const GAP := 12

@export var icon_size := 52.0

## Whether they stand one below the other.
var is_list := false:
	set(value):
		if value != is_list:
			is_list = value
			_lay_out()

var _met := 0

@onready var chips: BoardGoals = $Chips


static func is_met(goal: Dictionary) -> bool:
	return goal.progress >= goal.target


## Starts over with these goals.
func set_goals(goals: Array) -> void:
	chips.set_goals(goals)
	_lay_out()
	_met = goals.filter(is_met).size()
	$NoGoal.visible = goals.is_empty()


## Where there is no goal, the score to beat stands in for one.
func name_best(score: int) -> void:
	$Best.number = score
	$Best.visible = score > 0 and chips.get_child_count() == 0
	$NoGoal.visible = score == 0 and chips.get_child_count() == 0
	$Record.hide()


## Marks the score to beat as beaten, once [param score] has passed it.
func show_score(score: int) -> void:
	if $Best.visible and score > $Best.number:
		$Best.hide()
		$Record.show()
		goal_met.emit()


func list_height() -> float:
	return minf(chips.get_child_count() * LIST_ICON_SIZE, LONGEST_LIST)


func show_progress(goals: Array) -> void:
	chips.show_goals(goals)
	var met := goals.filter(is_met).size()
	if met > _met:
		goal_met.emit()
	_met = met


func _lay_out() -> void:
	var count := chips.get_child_count()
	chips.vertical = is_list
	chips.add_theme_constant_override(&"separation", 0 if is_list else GAP)
	chips.icon_size = list_height() / maxi(count, 1) if is_list else icon_size
	chips.stacked = count > ROOMY and not is_list
