@tool
extends VBoxContainer
## A level's values that are not painted.

## [param values] are as native.gd takes them.
signal edited(action: String, values: Dictionary)
signal refused(message: String)

const M3GoalRow := preload("goal_row.gd")
const Widgets := preload("../widgets.gd")
const RULES := {
	"refill": ["Refill", "Off: no new pieces and no shuffle, so a board without a move loses."],
	"specials": ["Runs make specials", "Off: runs leave no line clearers, bombs or rainbows."],
	"propellers": ["Squares make propellers", "A 2×2 square matches, and leaves a propeller."],
}
const LIMITS: Array[String] = ["moves", "seconds"]

## By the keys of their values.
var fields: Dictionary[String, Control] = {}
var add_goal := MenuButton.new()

var _catalog: Dictionary
var _values := {}
var _tip := TextEdit.new()
var _unit := OptionButton.new()
var _stars: Array[SpinBox] = []
## All that the level could have, as native.gd describes them.
var _goals: Array = []
var _goal_rows := VBoxContainer.new()
var _no_goal := Widgets.note()
## Commits what was typed and is not entered yet.
var _pending := Callable()


func _init(catalog: Dictionary) -> void:
	_catalog = catalog
	size_flags_horizontal = SIZE_EXPAND_FILL
	_add_texts()
	_add_numbers()
	_add_goals()
	_add_stars()
	_add_rules()
	_await_entries(self)


func show_values(values: Dictionary) -> void:
	if values == _values:
		return
	_values = values
	_pending = Callable()
	for key: String in ["name", "tip"]:
		# Spaces at the ends are not kept, and must not vanish while they are being typed.
		if fields[key].text.replace("\n", " ").strip_edges() != values[key]:
			fields[key].text = values[key]
			# Its own undo must not bring back the tip of another level.
			_tip.clear_undo_history()
	for key: String in ["columns", "rows", "colors"]:
		fields[key].set_value_no_signal(values[key])
	for key: String in RULES:
		fields[key].set_pressed_no_signal(values[key])
	for key: String in ["acorns_due", "run_scores"]:
		fields[key].text = _listed(values[key])
	var unit := "seconds" if values.seconds and not values.moves else "moves"
	_unit.select(LIMITS.find(unit))
	fields.limit.set_block_signals(true)
	fields.limit.max_value = _catalog.ranges[unit].y
	fields.limit.set_block_signals(false)
	fields.limit.set_value_no_signal(values[unit])
	for index: int in _stars.size():
		_stars[index].set_value_no_signal(values.stars[index] if index < values.stars.size() else 0)
	_show_goals(values.goals)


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
	_edit("Goal " + id, {"goals": {id: amount}})


func _begin_goal(index: int) -> void:
	_edit_goal(M3GoalRow.first_amount(_goals[index]), _goals[index].id)


func _await_entries(within: Control) -> void:
	for box: SpinBox in within.find_children("", "SpinBox", true, false):
		box.get_line_edit().text_changed.connect(_await_entry.bind(box.apply).unbind(1))


func _await_entry(enter: Callable) -> void:
	_pending = enter


func _edit(title: String, values: Dictionary) -> void:
	_pending = Callable()
	_values = {}
	edited.emit("Set " + title, values)


func _titled_row(title: String, tooltip: String) -> HBoxContainer:
	var row := Widgets.row(self)
	row.tooltip_text = tooltip
	Widgets.label(row, title).custom_minimum_size.x = Widgets.scaled(58)
	return row


func _add_line(row: HBoxContainer, key: String) -> LineEdit:
	var line := LineEdit.new()
	line.size_flags_horizontal = SIZE_EXPAND_FILL
	line.accessibility_name = key.capitalize()
	row.add_child(line)
	fields[key] = line
	return line


func _add_texts() -> void:
	var line := _add_line(_titled_row("Name", ""), "name")
	line.text_changed.connect(func(text: String) -> void: _edit("Name", {"name": text}))
	_tip.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_tip.scroll_fit_content_height = true
	_tip.tab_input_mode = false
	_tip.size_flags_horizontal = SIZE_EXPAND_FILL
	_tip.accessibility_name = "Tip"
	_tip.text_changed.connect(_edit_tip)
	_titled_row("Tip", "One line of advice, shown before the level.").add_child(_tip)
	fields.tip = _tip


func _edit_tip() -> void:
	if _tip.has_focus():
		_edit("Tip", {"tip": _tip.text})


func _add_numbers() -> void:
	var row := _titled_row(
		"Size", "Columns and rows. They come and go at the right and the bottom."
	)
	_add_number(row, "columns", _catalog.ranges.side)
	Widgets.label(row, "×")
	_add_number(row, "rows", _catalog.ranges.side)
	row = _titled_row("Colors", "How many colors are dealt, from the left of the palette.")
	_add_number(row, "colors", _catalog.ranges.colors)
	row = _titled_row("Limit", "What a player may spend.")
	fields.limit = Widgets.spin(row, "Limit", _catalog.ranges.moves)
	fields.limit.value_changed.connect(_edit_limit.unbind(1))
	for unit: String in LIMITS:
		_unit.add_item(unit)
	_unit.accessibility_name = "Unit of the limit"
	_unit.item_selected.connect(_edit_limit.unbind(1))
	row.add_child(_unit)


func _add_number(row: HBoxContainer, key: String, limits: Vector2i) -> void:
	fields[key] = Widgets.spin(row, key.capitalize(), limits)
	fields[key].value_changed.connect(_edit_number.bind(key))


func _edit_number(value: float, key: String) -> void:
	if key == "colors":
		_edit("Colors", {key: int(value)})
	else:
		_edit("Size", {"columns": int(fields.columns.value), "rows": int(fields.rows.value)})


func _edit_limit() -> void:
	var unit := LIMITS[_unit.selected]
	_edit("Limit", {unit: mini(fields.limit.value, _catalog.ranges[unit].y)})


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
	_edit("Stars", {"stars": scores if scores.max() > 0 else []})


func _add_rules() -> void:
	Widgets.heading(self, "Rules")
	for key: String in RULES:
		var box := CheckBox.new()
		box.text = RULES[key][0]
		box.tooltip_text = RULES[key][1]
		box.clip_text = true
		box.toggled.connect(func(is_on: bool) -> void: _edit(key.capitalize(), {key: is_on}))
		add_child(box)
		fields[key] = box
	var row := _titled_row("Acorns", "One more acorn is due after each of these many moves.")
	_add_list(row, "acorns_due", "after moves: 4, 9")
	row = _titled_row("Points", "For runs of 3, 4, 5 and so on. The last serves all longer runs.")
	_add_list(row, "run_scores", _listed(_catalog.default_run_scores.slice(0, 3)) + ", …")


func _add_list(row: HBoxContainer, key: String, example: String) -> void:
	var line := _add_line(row, key)
	line.placeholder_text = example
	line.tooltip_text = row.tooltip_text
	line.text_changed.connect(_await_entry.bind(_edit_list.bind(key)).unbind(1))
	line.text_submitted.connect(flush.unbind(1))
	line.focus_exited.connect(flush)


func _edit_list(key: String) -> void:
	var numbers := []
	for word: String in fields[key].text.replace(",", " ").split(" ", false):
		if not word.is_valid_int() or word.length() > 18:
			refused.emit('"%s" is not a number. Write whole numbers, such as 4, 9.' % word)
			fields[key].text = _listed(_values.get(key, []))
			return
		numbers.append(word.to_int())
	_edit(key.capitalize(), {key: numbers})


func _listed(numbers: Array) -> String:
	return ", ".join(PackedStringArray(numbers))
