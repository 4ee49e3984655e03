extends BoxContainer
## One goal: its picture, and how much is left of it or a check mark.

const Parts := preload("parts.gd")
## Room for the check mark.
const NARROWEST_COUNT := 32.0

var icon := Parts.picture(self, "Icon")

var _left := -1
var _count := Label.new()
var _done := Parts.picture(_count, "Done", preload("art/done.svg"))


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	_count.name = "Count"
	_count.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_count.theme_type_variation = &"CountLabel"
	_count.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_count.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	add_child(_count)
	Parts.pin(_done, Vector2(0.5, 0.5), NARROWEST_COUNT - 2.0)


## Puts the number below the picture if [param stacked], else beside it.
func lay_out(icon_size: float, stacked: bool) -> void:
	vertical = stacked
	icon.custom_minimum_size = Vector2.ONE * icon_size * (0.85 if stacked else 1.0)
	add_theme_constant_override(&"separation", roundi(icon_size * (-0.18 if stacked else 0.04)))
	_count.add_theme_font_size_override(
		&"font_size", roundi(icon_size * (0.4 if stacked else 0.58))
	)
	_count.custom_minimum_size.x = NARROWEST_COUNT
	_keep_width()


## It moves only for a [param board] whose motion is not reduced.
func show_goal(goal: Dictionary, board: GameBoard) -> void:
	var left: int = goal.target - goal.progress
	if left == _left:
		return
	if left < _left:
		Parts.bump(icon, 1.25, board)
	elif _left >= 0:
		Parts.bump(_count, 1.5, board)
	_left = left
	icon.texture = goal.icon
	_count.text = str(left) if left > 0 else ""
	_done.visible = left == 0
	_keep_width()


## The number never narrows, so that the row holds still as it shrinks.
func _keep_width() -> void:
	_count.custom_minimum_size.x = _count.get_combined_minimum_size().x
