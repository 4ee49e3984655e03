class_name GoalChip
extends BoxContainer
## One goal: its picture, and how much is left of it or a check mark.

## Room for the check mark.
const NARROWEST_COUNT := 32.0

var _left := -1

@onready var _icon: TextureRect = $Icon
@onready var _count: Label = $Count


## Puts the number below the picture if [param stacked], else beside it.
func lay_out(icon_size: float, stacked: bool) -> void:
	vertical = stacked
	_icon.custom_minimum_size = Vector2.ONE * icon_size * (0.85 if stacked else 1.0)
	add_theme_constant_override(&"separation", roundi(icon_size * (-0.18 if stacked else 0.04)))
	_count.add_theme_font_size_override(
		&"font_size", roundi(icon_size * (0.4 if stacked else 0.58))
	)
	_count.custom_minimum_size.x = NARROWEST_COUNT
	_keep_width()


func show_goal(goal: Dictionary) -> void:
	var left: int = goal.target - goal.progress
	if left == _left:
		return
	if left < _left:
		Motion.bump(_icon, 1.25)
	elif left > _left and _left >= 0:
		Motion.bump(_count, 1.5)
	_left = left
	_icon.texture = goal.icon
	_count.text = str(left) if left > 0 else ""
	$Count/Done.visible = left == 0
	_keep_width()


## The number never narrows, so that the row holds still as it shrinks.
func _keep_width() -> void:
	_count.custom_minimum_size.x = _count.get_combined_minimum_size().x
