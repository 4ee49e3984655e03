@tool
extends VBoxContainer
## A level's values that are not painted. The library's list of settings says which there are.

## [param edit] is one of native.gd.
signal edited(action: String, edit: Callable)
signal size_edited(cells: Vector2i)
signal refused(message: String)

const M3Field := preload("field.gd")
const M3GoalRow := preload("goal_row.gd")
const Native := preload("../native.gd")
const Records := preload("../records.gd")
const M3TutorialRows := preload("tutorial_rows.gd")
const Widgets := preload("../widgets.gd")

## By the keys of their values.
var fields: Dictionary[String, Control] = {}
var add_goal := MenuButton.new()
var tutorial := M3TutorialRows.new()

var _settings := Native.settings()
var _values := {}
var _rows: Dictionary[String, M3Field] = {}
var _limits := _group(Records.Group.LIMIT)
var _unit := OptionButton.new()
var _stars: Array[SpinBox] = []
## All that the level could have, as native.gd describes them.
var _goals: Array = []
var _goal_rows := VBoxContainer.new()
var _no_goal := Widgets.note()
## Commits what was typed and is not entered yet.
var _pending := Callable()


func _init(catalog: Dictionary) -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	_add_group(Records.Group.ABOUT)
	_add_size(catalog.ranges.side)
	_add_group(Records.Group.BOARD)
	_add_limit()
	_add_goals()
	_add_stars()
	Widgets.heading(self, "Plan")
	_add_group(Records.Group.PLAN)
	Widgets.heading(self, "Rules")
	_add_group(Records.Group.RULES)
	_add_acorns()
	add_child(tutorial)
	tutorial.edited.connect(_edit_tutorial)
	tutorial.refused.connect(refused.emit)
	_await_entries(self)


func show_values(values: Dictionary) -> void:
	if values == _values:
		return
	_values = values
	_pending = Callable()
	for key: String in _rows:
		_rows[key].show_value(values[key])
	fields.columns.set_value_no_signal(values.cells.x)
	fields.rows.set_value_no_signal(values.cells.y)
	_unit.select(2 if values.unlimited else 1 if values.seconds and not values.moves else 0)
	var limit := _limits[_unit.selected]
	fields.limit.visible = not values.unlimited
	if not values.unlimited:
		fields.limit.set_block_signals(true)
		fields.limit.max_value = limit.high
		fields.limit.set_block_signals(false)
		fields.limit.set_value_no_signal(values[limit.key] if values[limit.key] else 0)
	var stars: Array = values.stars if values.stars else []
	for index: int in _stars.size():
		_stars[index].set_value_no_signal(stars[index] if index < stars.size() else 0)
	_show_goals(values.goals)
	tutorial.show_steps(values.tutorial)


func offer_goals(goals: Array) -> void:
	_goals = goals
	_values = {}
	Widgets.empty(_goal_rows)
	var menu := add_goal.get_popup()
	menu.clear()
	for goal: Dictionary in goals:
		menu.add_icon_item(goal.picture, goal.id.capitalize())


## Enters a number that is still being typed, as saving or leaving the level must.
func flush() -> void:
	var pending := _pending
	_pending = Callable()
	if pending.is_valid():
		pending.call()


## A row that stays keeps the focus.
func _show_goals(amounts: Dictionary) -> void:
	var rows: Dictionary[String, M3GoalRow] = {}
	for row: M3GoalRow in _goal_rows.get_children():
		rows[row.id] = row
		row.show_amount(amounts.get(row.id, 0))
	for index: int in _goals.size():
		var id: String = _goals[index].id
		add_goal.get_popup().set_item_disabled(index, id in amounts)
		if id in amounts and id not in rows:
			_add_goal_row(_goals[index]).show_amount(amounts[id])
	_no_goal.visible = amounts.is_empty()


func _add_goal_row(goal: Dictionary) -> M3GoalRow:
	var row := M3GoalRow.new(goal)
	row.edited.connect(_edit_goal.bind(goal.id))
	_goal_rows.add_child(row)
	_await_entries(row)
	return row


func _edit_goal(amount: int, id: String) -> void:
	_edit("Goal " + id, Native.set_goal.bind(id, amount))


func _begin_goal(index: int) -> void:
	_edit_goal(M3GoalRow.first_amount(_goals[index]), _goals[index].id)


func _await_entries(within: Control) -> void:
	for box: SpinBox in within.find_children("", "SpinBox", true, false):
		box.get_line_edit().text_changed.connect(_await_entry.bind(box.apply).unbind(1))


func _await_entry(enter: Callable) -> void:
	_pending = enter


func _edit(title: String, edit: Callable) -> void:
	_pending = Callable()
	_values = {}
	edited.emit("Set " + title, edit)


func _group(group: Records.Group) -> Array[Records.M3Setting]:
	return _settings.filter(func(setting: Records.M3Setting) -> bool: return setting.group == group)


func _add_group(group: Records.Group) -> void:
	for setting: Records.M3Setting in _group(group):
		_add_field(setting).edited.connect(_edit_setting.bind(setting))


func _add_field(setting: Records.M3Setting) -> M3Field:
	var row := M3Field.new(setting)
	row.awaited.connect(_await_entry)
	row.entered.connect(flush)
	row.refused.connect(refused.emit)
	add_child(row)
	_rows[setting.key] = row
	fields[setting.key] = row.control
	return row


func _edit_setting(value: Variant, setting: Records.M3Setting) -> void:
	_edit(setting.title, Native.change.bind({setting.key: value}))


func _titled_row(title: String, tooltip: String) -> HBoxContainer:
	var row := Widgets.row(self)
	row.tooltip_text = tooltip
	Widgets.row_title(row, title)
	return row


func _add_size(sides: Vector2i) -> void:
	var row := _titled_row(
		"Size", "Columns and rows. They come and go at the right and the bottom."
	)
	fields.columns = Widgets.spin(row, "Columns", sides)
	Widgets.label(row, "×")
	fields.rows = Widgets.spin(row, "Rows", sides)
	for key: String in ["columns", "rows"]:
		fields[key].value_changed.connect(_edit_size.unbind(1))


func _edit_size() -> void:
	_pending = Callable()
	_values = {}
	size_edited.emit(Vector2i(fields.columns.value, fields.rows.value))


func _add_limit() -> void:
	var row := _titled_row("Limit", "What a player may spend.")
	fields.limit = Widgets.spin(row, "Limit", Vector2(_limits[0].low, _limits[0].high))
	fields.limit.value_changed.connect(_edit_limit.unbind(1))
	for limit: Records.M3Setting in _limits:
		_unit.add_item(limit.key)
	_unit.accessibility_name = "Unit of the limit"
	_unit.item_selected.connect(_edit_limit.unbind(1))
	row.add_child(_unit)


func _edit_limit() -> void:
	var limit := _limits[_unit.selected]
	var values := {"moves": null, "seconds": null, "unlimited": null}
	var is_switch := limit.form == Records.Form.SWITCH
	values[limit.key] = true as Variant if is_switch else mini(fields.limit.value, limit.high)
	_edit("Limit", Native.change.bind(values))


func _add_goals() -> void:
	var row := Widgets.row(self)
	Widgets.heading(row, "Goals").size_flags_horizontal = SIZE_EXPAND_FILL
	add_goal.text = "Add"
	add_goal.flat = false
	add_goal.theme_type_variation = &"FlatMenuButton"
	add_goal.accessibility_name = "Add a goal"
	Widgets.follow_theme(add_goal, func() -> void: add_goal.icon = Widgets.icon(&"Add"))
	row.add_child(add_goal)
	Widgets.fit_icons(add_goal.get_popup())
	add_goal.get_popup().index_pressed.connect(_begin_goal)
	add_child(_goal_rows)
	_no_goal.text = "None: it is won by spending the limit."
	_no_goal.modulate.a = 0.7
	add_child(_no_goal)


func _add_stars() -> void:
	Widgets.heading(self, "Stars")
	for count: int in [1, 2, 3]:
		var row := _titled_row("★".repeat(count), "The score to reach. All 0: a win earns three.")
		var box := Widgets.spin(row, "Score for %d stars" % count, Vector2(0, 100_000))
		box.allow_greater = true
		box.value_changed.connect(_edit_stars.unbind(1))
		_stars.append(box)


func _edit_stars() -> void:
	var scores := _stars.map(func(box: SpinBox) -> int: return int(box.value))
	_edit("Stars", Native.change.bind({"stars": null if scores.max() == 0 else scores}))


## It is no setting, as it is one of the level's drops.
func _add_acorns() -> void:
	var acorns := Records.M3Setting.new()
	acorns.key = "acorns_due"
	acorns.form = Records.Form.NUMBERS
	acorns.title = "Acorns"
	acorns.help = "One more acorn is due after each of these many moves."
	acorns.usual = []
	_add_field(acorns).edited.connect(_edit_acorns)
	fields.acorns_due.placeholder_text = "after moves: 4, 9"


func _edit_acorns(moves: Variant) -> void:
	_edit("Acorns", Native.set_acorns_due.bind(PackedInt64Array(moves if moves else [])))


func _edit_tutorial(steps: Array[Dictionary]) -> void:
	_edit("Tutorial", Native.set_tutorial.bind(steps))
