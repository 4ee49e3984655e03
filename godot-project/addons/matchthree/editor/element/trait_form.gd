@tool
extends VBoxContainer
## An element's name, and a field for each trait that its kind can have.

signal edited
signal refused(message: String)

const M3ActionRow := preload("action_row.gd")
const M3MediaFields := preload("media_fields.gd")
const Widgets := preload("../widgets.gd")
const Words := preload("words.gd")
const FIRST_NAME := "blocker"

## By the keys of their traits. Those of `hit_by` are by their ways, and `size` is two.
var fields: Dictionary[String, Control] = {}
var media: M3MediaFields
var actions := VBoxContainer.new()
var more := FoldableContainer.new()

var _catalog: Dictionary
var _brushes: Array
## The row that shows each trait.
var _rows: Dictionary[String, Control] = {}
var _is_showing := false
var _has_own_token := false


func _init(catalog: Dictionary, brushes: Array, folder: String) -> void:
	_catalog = catalog
	_brushes = brushes
	size_flags_horizontal = SIZE_EXPAND_FILL
	media = M3MediaFields.new(folder)
	media.edited.connect(_tell)
	media.refused.connect(refused.emit)
	_add_common()
	_add_actions()
	_add_rare()


func show_new() -> void:
	var names := _brushes.map(func(brush: Dictionary) -> Variant: return brush.get("element"))
	var number := 2
	fields.name.text = FIRST_NAME
	while fields.name.text in names:
		fields.name.text = "%s_%d" % [FIRST_NAME, number]
		number += 1
	_show(_catalog.kinds.block.traits)
	_follow_name()


## Its name stays, as levels have it.
func show_element(called: String, shown: Dictionary) -> void:
	fields.name.text = called
	fields.name.editable = false
	_has_own_token = shown.kind == "block"
	_show(shown)
	media.show_traits(shown)
	fields.help.text = shown.help
	_follow_name()
	var usual: Dictionary = _catalog.kinds[shown.kind].traits
	var is_unusual := func(key: String) -> bool: return shown.get(key) != usual.get(key)
	more.folded = not ["size", "leaves", "breaks", "stops_lines"].any(is_unusual)


func show_pictures(pictures: Array) -> void:
	media.show_pictures(pictures)


func take_focus() -> void:
	fields["name" if fields.name.editable else "kind"].grab_focus()


## Enters the numbers that are still being typed.
func flush() -> void:
	for box: SpinBox in find_children("", "SpinBox", true, false):
		if box.get_line_edit().has_focus():
			box.apply()


## Spaces are taken for the _ that a name has in their place.
func element() -> String:
	return fields.name.text.strip_edges().to_lower().replace(" ", "_")


## As they stand in a file, but for those that its kind cannot have.
func traits() -> Dictionary:
	var is_on := func(way: String) -> bool: return _is_offered(way) and fields[way].button_pressed
	var all := media.traits()
	all.hit_by = Words.WAYS.keys().filter(is_on)
	all.size = [int(fields.columns.value), int(fields.rows.value)]
	all.token = fields.token.text
	all.help = fields.help.text
	if fields.goal.text:
		all.goal = fields.goal.text
	for key: String in ["kind", "color", "leaves"]:
		if fields[key].get_selected_metadata():
			all[key] = fields[key].get_selected_metadata()
	for key: String in ["layers", "points"]:
		all[key] = int(fields[key].value)
	for key: String in Words.SWITCHES:
		all[key] = fields[key].button_pressed
	for trigger: String in Words.TRIGGERS:
		var rows := actions.get_children().filter(M3ActionRow.is_on.bind(trigger))
		all[trigger] = rows.map(func(row: M3ActionRow) -> Variant: return row.action())
	for key: String in all.keys():
		if key not in _kind().traits:
			all.erase(key)
	return all


func _kind() -> Dictionary:
	return _catalog.kinds[fields.kind.get_selected_metadata()]


func _is_offered(way: String) -> bool:
	return fields[way].visible


func _tell() -> void:
	if not _is_showing:
		_show_what_fits()
		edited.emit()


func _show(shown: Dictionary) -> void:
	_is_showing = true
	for key: String in ["kind", "color", "leaves"]:
		Widgets.select(fields[key], shown.get(key, ""))
	fields.layers.max_value = _kind().most_layers
	for key: String in ["layers", "points"]:
		fields[key].value = shown[key]
	fields.columns.value = shown.get("size", [1, 1])[0]
	fields.rows.value = shown.get("size", [1, 1])[1]
	fields.token.text = shown.get("token", "")
	fields.goal.text = shown.goal if shown.goal != element() else ""
	for key: String in Words.SWITCHES:
		fields[key].button_pressed = shown.get(key, false)
	for way: String in Words.WAYS:
		fields[way].button_pressed = way in shown.get("hit_by", [])
	Widgets.empty(actions)
	for trigger: String in Words.TRIGGERS:
		var given: Variant = shown.get(trigger, [])
		for action: Variant in given if given is Array else [given]:
			_add_action().show_action(trigger, action)
	_is_showing = false
	_show_what_fits()


func _show_what_fits() -> void:
	var kind := _kind()
	for key: String in _rows:
		_rows[key].visible = key in kind.traits
	_rows.layers.visible = kind.most_layers > 1
	_rows.layers.get_child(0).text = "Number" if kind.traits.kind == "mark" else "Layers"
	for way: String in Words.WAYS:
		var is_usual: bool = kind.traits.kind in Words.WAYS[way][2]
		if way == "exit":
			is_usual = is_usual and fields.falls.button_pressed
		fields[way].visible = is_usual or fields[way].button_pressed
	media.layers = 1 if kind.traits.kind == "mark" else int(fields.layers.value)


func _change_kind() -> void:
	_show(_kind().traits)
	_has_own_token = false
	_follow_name()


## A block's token is made of its name's letters until the designer types one.
func _follow_name() -> void:
	fields.goal.placeholder_text = element()
	if not _has_own_token:
		var taken := _brushes.map(func(brush: Dictionary) -> Variant: return brush.get("token"))
		var is_letter := func(it: String) -> bool: return it >= "A" and it <= "Z"
		var letters := "".join(Array(element().to_upper().split()).filter(is_letter)).rpad(2, "X")
		var tokens := [letters.left(2), letters.left(3)]
		for code: int in 26:
			tokens.append(letters.left(2) + char(ord("A") + code))
		var free := tokens.filter(func(token: String) -> bool: return token not in taken)
		fields.token.text = free[0] if free else ""
	_tell()


func _take_token() -> void:
	_has_own_token = true
	_tell()


func _add_common() -> void:
	_add_line(self, "name").text_changed.connect(_follow_name.unbind(1))
	fields.name.select_all_on_focus = true
	var kinds := _add_choice(self, "kind")
	for kind: String in Words.KINDS:
		Widgets.offer(kinds, Words.KINDS[kind], kind)
	kinds.item_selected.connect(_change_kind.unbind(1))
	_add_number(_add_row(self, "layers"), "layers", Vector2.ONE)
	_add_row(self, "picture").add_child(media)
	var ways := _add_column("hit_by")
	var colors := _add_choice(self, "color")
	Widgets.offer(colors, "Any", "")
	for color: Dictionary in _catalog.colors:
		Widgets.offer(colors, "Only " + color.name, color.name, color.picture)
	colors.item_selected.connect(_tell.unbind(1))
	var falling := _add_column("falls")
	_add_switch(falling, "falls", Words.SWITCHES.falls)
	for way: String in Words.WAYS:
		_add_switch(falling if way == "exit" else ways, way, Words.WAYS[way])


func _add_actions() -> void:
	var box := VBoxContainer.new()
	add_child(box)
	_rows.on_break = box
	box.add_child(actions)
	var add := Widgets.icon_button(box, &"Add", "Have it blast, spread, grow and so on")
	add.text = "Add an Action"
	add.alignment = HORIZONTAL_ALIGNMENT_LEFT
	add.pressed.connect(func() -> void: _add_action().show_action("on_break", {"blast": "bomb"}))


func _add_action() -> M3ActionRow:
	var row := M3ActionRow.new(_catalog, _kind().verbs, _brushes)
	row.edited.connect(_tell)
	actions.add_child(row)
	return row


func _add_rare() -> void:
	more.title = "More Traits"
	more.folded = true
	# On its own panel, which is as dark as they are, fields could not be seen.
	more.add_theme_stylebox_override(&"panel", StyleBoxEmpty.new())
	add_child(more)
	var box := VBoxContainer.new()
	more.add_child(box)
	var row := _add_row(box, "size")
	_add_number(row, "columns", Vector2(1, _catalog.ranges.side.y))
	Widgets.label(row, "×")
	_add_number(row, "rows", Vector2(1, _catalog.ranges.side.y))
	var left := _add_choice(box, "leaves")
	Widgets.offer(left, "Nothing", "")
	for brush: Dictionary in _brushes:
		if "token" in brush:
			Widgets.offer(left, brush.label, brush.token, brush.picture)
	left.item_selected.connect(_tell.unbind(1))
	for key: String in ["breaks", "stops_lines", "counts_layers"]:
		_add_switch(_add_row(box, key), key, Words.SWITCHES[key])
	_add_number(_add_row(box, "points"), "points", Vector2(0, 100))
	fields.points.allow_greater = true
	_add_line(box, "token").text_changed.connect(_take_token.unbind(1))
	_add_line(box, "goal")
	_add_row(box, "sound").add_child(media.sound_row)
	_add_line(box, "help").placeholder_text = "What players are told of it"
	for key: String in ["goal", "help"]:
		fields[key].text_changed.connect(_tell.unbind(1))


func _add_row(parent: Control, key: String) -> HBoxContainer:
	var row := Widgets.row(parent)
	var words: Array = Words.TRAITS.get(key, ["", ""])
	row.tooltip_text = words[1]
	var title := Widgets.label(row, words[0])
	title.custom_minimum_size.x = Widgets.scaled(66)
	title.size_flags_vertical = SIZE_SHRINK_BEGIN
	if key not in ["name", "kind"]:
		_rows[key] = row
	return row


func _add_column(key: String) -> VBoxContainer:
	var column := VBoxContainer.new()
	column.add_theme_constant_override(&"separation", 0)
	column.size_flags_horizontal = SIZE_EXPAND_FILL
	_add_row(self, key).add_child(column)
	return column


func _add_field(row: Control, key: String, field: Control) -> Control:
	field.size_flags_horizontal = SIZE_EXPAND_FILL
	field.accessibility_name = key.capitalize()
	field.tooltip_text = row.tooltip_text
	row.add_child(field)
	fields[key] = field
	return field


func _add_line(parent: Control, key: String) -> LineEdit:
	return _add_field(_add_row(parent, key), key, LineEdit.new())


func _add_choice(parent: Control, key: String) -> OptionButton:
	return _add_field(_add_row(parent, key), key, Widgets.choice())


func _add_number(row: Control, key: String, limits: Vector2) -> void:
	fields[key] = Widgets.spin(row, key.capitalize(), limits)
	fields[key].value_changed.connect(_tell.unbind(1))


func _add_switch(row: Control, key: String, words: Array) -> void:
	var box: CheckBox = _add_field(row, key, CheckBox.new())
	box.text = words[0]
	box.tooltip_text = words[1]
	box.clip_text = true
	box.toggled.connect(_tell.unbind(1))
