@tool
extends VBoxContainer
## Everything to paint with, and the settings of the chosen brush.

signal chosen
signal new_wanted
signal edit_wanted(element: String)

const M3BrushSettings := preload("brush_settings.gd")
const M3Swatch := preload("swatch.gd")
const Widgets := preload("../widgets.gd")
const COLUMNS := 6
const FIRST_BRUSH := "hole"
## With more brushes than this, there is a field to find one.
const FEW := 64

## The chosen one, as native.gd describes it.
var brush: Dictionary
var swatches: Dictionary[String, M3Swatch] = {}
var settings: M3BrushSettings
var filter := LineEdit.new()

var _tile_colors: PackedColorArray
var _scroll := ScrollContainer.new()
var _groups := VBoxContainer.new()
var _specials_color := 0


func _init(catalog: Dictionary) -> void:
	_tile_colors = catalog.tile_colors
	var tooltip := "Define a blocker or an item of your own"
	var add := Widgets.icon_button(self, &"Add", tooltip, new_wanted.emit)
	add.text = "New Element"
	add.theme_type_variation = &""
	filter.placeholder_text = "Find an element"
	filter.clear_button_enabled = true
	filter.text_changed.connect(_show_wanted.unbind(1))
	add_child(filter)
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_RESERVE
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.custom_minimum_size = Vector2(COLUMNS + 1, 2) * Widgets.scaled(M3Swatch.SIDE)
	_groups.size_flags_horizontal = SIZE_EXPAND_FILL
	_scroll.add_child(_groups)
	add_child(_scroll)
	settings = M3BrushSettings.new(catalog)
	settings.edit_wanted.connect(func() -> void: edit_wanted.emit(brush.element))
	add_child(settings)


## The chosen one stays so, if it is among them.
func show_brushes(brushes: Array) -> void:
	Widgets.empty(_groups)
	swatches.clear()
	var choice := ButtonGroup.new()
	var grids: Dictionary[String, GridContainer] = {}
	for listed: Dictionary in brushes:
		if listed.group not in grids:
			grids[listed.group] = _add_grid(listed.group)
		var swatch := M3Swatch.new(listed, _tile_colors)
		swatch.button_group = choice
		swatch.pressed.connect(choose.bind({"id": listed.id}))
		grids[listed.group].add_child(swatch)
		swatches[listed.id] = swatch
	filter.visible = brushes.size() > FEW
	if not filter.visible:
		filter.text = ""
	_select(brush if brush.get("id", "") in swatches else {"id": FIRST_BRUSH})


## Takes over the settings that [param wanted] has, too.
func choose(wanted: Dictionary) -> void:
	if wanted.id not in swatches:
		return
	if not swatches[wanted.id].visible:
		filter.text = ""
	settings.take_weights(wanted)
	_select(wanted)
	chosen.emit()
	# Swatches that are new or were hidden have no place before the next frame.
	get_tree().process_frame.connect(_reveal, CONNECT_ONE_SHOT | CONNECT_REFERENCE_COUNTED)


func _select(wanted: Dictionary) -> void:
	brush = swatches[wanted.id].brush
	if "layers" in wanted and "layers" in brush:
		brush.layers = mini(wanted.layers, brush.most_layers)
	swatches[brush.id].button_pressed = true
	settings.show_brush(brush)
	if brush.color >= 0:
		_specials_color = brush.color
	_show_wanted()


func _reveal() -> void:
	_scroll.ensure_control_visible(swatches[brush.id])


## Specials are offered in the color that was last chosen, which saves four rows.
func _show_wanted() -> void:
	var word := filter.text.strip_edges()
	for swatch: M3Swatch in swatches.values():
		var each := swatch.brush
		var is_found: bool = not word or each.label.containsn(word) or each.id.containsn(word)
		swatch.visible = is_found and (not each.is_special or each.color == _specials_color)
	for group: Control in _groups.get_children():
		var in_group := group.get_child(1).get_children()
		group.visible = in_group.any(func(swatch: Control) -> bool: return swatch.visible)


func _add_grid(title: String) -> GridContainer:
	var group := VBoxContainer.new()
	_groups.add_child(group)
	Widgets.caption(group, title)
	return Widgets.tight_grid(group, COLUMNS)
