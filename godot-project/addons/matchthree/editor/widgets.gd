# gdlint: disable=max-public-methods
@tool
extends RefCounted
## Controls in the editor's theme and scale.

const ICON := 20.0


static func scaled(pixels: float) -> float:
	return pixels * EditorInterface.get_editor_scale()


static func color(color_name: StringName) -> Color:
	return EditorInterface.get_editor_theme().get_color(color_name, &"Editor")


static func icon(icon_name: StringName) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(icon_name, &"EditorIcons")


static func code_font() -> Font:
	return EditorInterface.get_editor_theme().get_font(&"source", &"EditorFonts")


## Runs [param restyle] now, and whenever the designer chooses another editor theme.
static func follow_theme(control: Control, restyle: Callable) -> void:
	restyle.call()
	var base := EditorInterface.get_base_control()
	base.theme_changed.connect(restyle)
	control.tree_exiting.connect(base.theme_changed.disconnect.bind(restyle), CONNECT_ONE_SHOT)


static func tint(control: Control, color_name: StringName) -> void:
	follow_theme(
		control, func() -> void: control.add_theme_color_override(&"font_color", color(color_name))
	)


static func row(parent: Control) -> HBoxContainer:
	var box := HBoxContainer.new()
	parent.add_child(box)
	return box


static func tight_grid(parent: Control, columns: int) -> GridContainer:
	var grid := GridContainer.new()
	grid.columns = columns
	for gap: StringName in [&"h_separation", &"v_separation"]:
		grid.add_theme_constant_override(gap, roundi(scaled(2)))
	parent.add_child(grid)
	return grid


## One of the children may be calling.
static func empty(parent: Control) -> void:
	for child: Node in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


static func label(parent: Control, text: String) -> Label:
	var control := Label.new()
	control.text = text
	if parent:
		parent.add_child(control)
	return control


## The first thing in a row of a form.
static func row_title(parent: Control, text: String) -> void:
	label(parent, text).custom_minimum_size.x = scaled(58)


static func heading(parent: Control, text: String) -> Label:
	var control := label(parent, text)
	control.theme_type_variation = &"HeaderSmall"
	return control


static func caption(parent: Control, text: String) -> void:
	var control := label(parent, text)
	control.add_theme_font_size_override(&"font_size", roundi(scaled(11)))
	control.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
	control.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	control.modulate.a = 0.7


## A label that wraps.
static func note() -> Label:
	var control := Label.new()
	control.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	control.custom_minimum_size.x = scaled(120)
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return control


static func button(parent: Control, text: String, tooltip: String, pressed: Callable) -> Button:
	var control := Button.new()
	control.text = text
	control.tooltip_text = tooltip
	if pressed.is_valid():
		control.pressed.connect(pressed)
	parent.add_child(control)
	return control


static func icon_button(
	parent: Control, icon_name: StringName, tooltip: String, pressed := Callable()
) -> Button:
	var control := button(parent, "", tooltip, pressed)
	control.accessibility_name = tooltip.get_slice("\n", 0)
	control.theme_type_variation = &"FlatButton"
	follow_theme(control, func() -> void: control.icon = icon(icon_name))
	return control


static func toggle(parent: Control, icon_name: StringName, tooltip: String) -> Button:
	var control := icon_button(parent, icon_name, tooltip)
	control.toggle_mode = true
	return control


static func spin(parent: Control, title: String, limits: Vector2) -> SpinBox:
	var control := SpinBox.new()
	control.min_value = limits.x
	control.max_value = limits.y
	control.accessibility_name = title
	control.select_all_on_focus = true
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	var line := control.get_line_edit()
	line.add_theme_constant_override(&"minimum_character_width", 2)
	# Godot enters a typed number at the end of the frame, too late for the click that left the box.
	line.tree_entered.connect(line.focus_exited.connect.bind(control.apply))
	line.tree_exiting.connect(line.focus_exited.disconnect.bind(control.apply))
	parent.add_child(control)
	return control


## A list whose items have pictures of any size.
static func choice() -> OptionButton:
	var control := OptionButton.new()
	control.fit_to_longest_item = false
	control.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	control.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	control.add_theme_constant_override(&"icon_max_width", roundi(scaled(ICON)))
	keep_icon_colors(control)
	fit_icons(control.get_popup())
	return control


static func offer(list: OptionButton, text: String, value: String, image: Texture2D = null) -> void:
	list.add_icon_item(image, text)
	list.set_item_metadata(list.item_count - 1, value)


## A value that is not offered joins the list, so that it is not lost.
static func select(list: OptionButton, value: String) -> void:
	var values := range(list.item_count).map(list.get_item_metadata)
	if value not in values:
		offer(list, value, value)
	list.select(values.find(value) if value in values else values.size())


static func fit_icons(menu: PopupMenu) -> void:
	menu.add_theme_constant_override(&"icon_max_width", roundi(scaled(ICON)))
	menu.canvas_item_default_texture_filter = (
		Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	)


## The editor's theme tints icons.
static func keep_icon_colors(control: Button) -> void:
	for state: String in ["normal", "hover", "pressed", "hover_pressed", "focus"]:
		control.add_theme_color_override("icon_%s_color" % state, Color.WHITE)


static func picture(parent: Control, texture: Texture2D) -> TextureRect:
	var control := TextureRect.new()
	control.texture = texture
	control.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	control.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	control.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	control.custom_minimum_size = Vector2.ONE * scaled(22)
	parent.add_child(control)
	return control


## Draws a chart's small print along the lower edge of [param on].
static func write_at_foot(on: Control, words: String, alignment: HorizontalAlignment) -> void:
	var font := on.get_theme_font(&"font", &"Label")
	var ink := Color(color(&"font_color"), 0.6)
	var start := Vector2(0, on.size.y - scaled(3))
	on.draw_string(font, start, words, alignment, on.size.x, roundi(scaled(11)), ink)


static func menu(parent: Control, text: String, tooltip: String) -> MenuButton:
	var control := MenuButton.new()
	control.text = text
	control.tooltip_text = tooltip
	control.flat = false
	control.theme_type_variation = &"FlatMenuButton"
	parent.add_child(control)
	return control


static func check(parent: Control, text: String, tooltip: String, is_on := false) -> CheckBox:
	var control := CheckBox.new()
	control.text = text
	control.tooltip_text = tooltip
	control.button_pressed = is_on
	parent.add_child(control)
	return control


static func percent_spin(parent: Control, title: String, value: int) -> SpinBox:
	var control := spin(parent, title, Vector2(1, 100))
	control.value = value
	control.suffix = "%"
	control.update_on_text_changed = true
	control.size_flags_horizontal = Control.SIZE_FILL
	control.custom_minimum_size.x = scaled(88)
	return control


## The library's messages begin in lower case, and have no period.
static func sentence(words: String) -> String:
	return words.left(1).to_upper() + words.substr(1) + "."


static func shortcut(key: Key, with_command := false) -> Shortcut:
	var event := InputEventKey.new()
	event.keycode = key
	event.command_or_control_autoremap = with_command
	var keys := Shortcut.new()
	keys.events = [event]
	return keys


## Only none is 0% and only all is 100%.
static func percent(share: float) -> String:
	return (
		"%d%%"
		% (roundi(share * 100) if share in [0.0, 1.0] else clampi(roundi(share * 100), 1, 99))
	)
