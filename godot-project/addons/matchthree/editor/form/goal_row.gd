@tool
extends HBoxContainer
## One kind of goal. It is hidden while the level does not have it.

## [param amount] is a count, [constant ALL], or 0 for no such goal.
signal edited(amount: int)

const Widgets := preload("../widgets.gd")
const ALL := -1
const FIRST_AMOUNTS := {"score": 5000, "specials": 5}
const FIRST_COUNT := 20

var id: String

var _title: Label
var _count: SpinBox
var _all := CheckBox.new()


static func first_amount(goal: Dictionary) -> int:
	return ALL if goal.allows_all else FIRST_AMOUNTS.get(goal.id, FIRST_COUNT)


func _init(goal: Dictionary) -> void:
	id = goal.id
	tooltip_text = id.capitalize()
	Widgets.picture(self, goal.picture)
	_title = Widgets.label(self, id.capitalize())
	_title.custom_minimum_size.x = Widgets.scaled(64)
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_count = Widgets.spin(self, "Goal of " + id, Vector2(1, 1000))
	_count.allow_greater = true
	_count.value = FIRST_AMOUNTS.get(id, FIRST_COUNT)
	_count.value_changed.connect(func(count: float) -> void: edited.emit(int(count)))
	_all.text = "All"
	_all.visible = goal.allows_all
	_all.toggled.connect(
		func(is_on: bool) -> void: edited.emit(ALL if is_on else int(_count.value))
	)
	add_child(_all)
	Widgets.icon_button(self, &"Remove", "Remove the goal", edited.emit.bind(0))


func show_amount(amount: int) -> void:
	visible = amount != 0
	_all.set_pressed_no_signal(amount == ALL)
	_title.size_flags_horizontal = SIZE_EXPAND_FILL if amount == ALL else SIZE_FILL
	# Beside a count, the box has no room for its word.
	_all.text = "All" if amount == ALL else ""
	_all.tooltip_text = "All that the level has"
	_count.visible = amount != ALL
	if amount > 0:
		_count.set_value_no_signal(amount)
