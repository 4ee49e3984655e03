class_name GoalChip
extends Control
## One goal: its picture, and how much is left of it or a check mark.

var _left := -1

@onready var _icon: TextureRect = $Icon
@onready var _count: Label = $Count


func show_goal(goal: Dictionary) -> void:
	var left: int = goal.target - goal.progress
	if left < _left:
		Motion.bump(_icon, 1.25)
	if _left < 0:
		_count.text = str(left)
		custom_minimum_size.x = maxf(custom_minimum_size.x, _count.get_minimum_size().x)
	_left = left
	if goal.icon:
		_icon.texture = goal.icon
	_count.text = str(left)
	_count.visible = left > 0
	$Done.visible = left == 0
