class_name GoalRow
extends FitBox
## The goals of a level, side by side or in a list, smaller if there are many.

signal goal_met

const CHIP := preload("goal_chip.tscn")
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

@onready var _chips: BoxContainer = $Chips


static func is_met(goal: Dictionary) -> bool:
	return goal.progress >= goal.target


## Starts over with these goals.
func set_goals(goals: Array) -> void:
	for chip: Node in _chips.get_children():
		chip.free()
	for goal: Dictionary in goals:
		var chip := CHIP.instantiate() as GoalChip
		_chips.add_child(chip)
		chip.show_goal(goal)
	_lay_out()
	_met = goals.filter(is_met).size()
	$NoGoal.visible = goals.is_empty()


## Where there is no goal, the score to beat stands in for one.
func name_best(score: int) -> void:
	$Best.number = score
	$Best.visible = score > 0 and _chips.get_child_count() == 0
	$NoGoal.visible = score == 0 and _chips.get_child_count() == 0
	$Record.hide()


## Marks the score to beat as beaten, once [param score] has passed it.
func show_score(score: int) -> void:
	if $Best.visible and score > $Best.number:
		$Best.hide()
		$Record.show()
		goal_met.emit()


func list_height() -> float:
	return minf(_chips.get_child_count() * LIST_ICON_SIZE, LONGEST_LIST)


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


func _lay_out() -> void:
	var count := _chips.get_child_count()
	_chips.vertical = is_list
	_chips.add_theme_constant_override(&"separation", 0 if is_list else GAP)
	for chip: GoalChip in _chips.get_children():
		chip.lay_out(list_height() / count if is_list else icon_size, count > ROOMY and not is_list)
