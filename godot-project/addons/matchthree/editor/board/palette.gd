@tool
extends VBoxContainer
## Every element to paint with, and the settings of the chosen one.

signal chosen

const M3Art := preload("art.gd")
const Widgets := preload("../widgets.gd")
const COLUMNS := 6
const SWATCH := 32.0

## The chosen one of the catalog's brushes.
var brush: Dictionary
var swatches: Dictionary[String, Button] = {}

var _art: M3Art
var _brushes: Dictionary[String, Dictionary] = {}
var _title: Label
var _help := Widgets.note()
var _moves: SpinBox
var _weights: Array[SpinBox] = []
var _weights_grid := GridContainer.new()
var _has_own_weights := false


func _init(catalog: Dictionary, art: M3Art) -> void:
	_art = art
	var choice := ButtonGroup.new()
	var grids: Dictionary[String, GridContainer] = {}
	for listed: Dictionary in catalog.brushes:
		if listed.group not in grids:
			grids[listed.group] = _add_grid(listed.group)
		_brushes[listed.id] = listed.duplicate(true)
		_add_swatch(grids[listed.group], _brushes[listed.id], choice)
	_title = Widgets.heading(self, "")
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_add_settings(catalog)
	_help.modulate.a = 0.7
	add_child(_help)
	_show_specials_of(0)
	choose({"id": "hole"})


## Takes over the settings that [param wanted] has, too.
func choose(wanted: Dictionary) -> void:
	brush = _brushes[wanted.id]
	brush.merge(wanted.duplicate(true), true)
	swatches[brush.id].button_pressed = true
	_title.text = brush.label
	_help.text = brush.help
	_moves.get_parent().visible = "moves" in brush
	_weights_grid.visible = "weights" in brush
	_has_own_weights = _has_own_weights or "weights" in wanted
	_show_settings()
	if brush.color >= 0:
		_show_specials_of(brush.color)
	swatches.countdown.queue_redraw()
	chosen.emit()


## Until the designer sets weights, a spawner brings in no color that the level does not deal.
func follow_colors(colors: int) -> void:
	if not _has_own_weights:
		for index: int in _weights.size():
			_brushes.spawner.weights[index] = int(index < colors)
		_show_settings()


func _show_settings() -> void:
	_moves.set_value_no_signal(_brushes.countdown.moves)
	for index: int in _weights.size():
		_weights[index].set_value_no_signal(_brushes.spawner.weights[index])


## Specials are offered in the color that was last chosen, which saves four rows.
func _show_specials_of(color: int) -> void:
	for each: Dictionary in _brushes.values():
		swatches[each.id].visible = not each.is_special or each.color == color


func _add_grid(title: String) -> GridContainer:
	Widgets.caption(self, title)
	var grid := GridContainer.new()
	grid.columns = COLUMNS
	for gap: StringName in [&"h_separation", &"v_separation"]:
		grid.add_theme_constant_override(gap, roundi(Widgets.scaled(2)))
	add_child(grid)
	return grid


func _add_swatch(grid: GridContainer, shown: Dictionary, choice: ButtonGroup) -> void:
	var tooltip := "%s\n%s" % [shown.label, shown.help]
	var swatch := Widgets.button(grid, "", tooltip, choose.bind({"id": shown.id}))
	swatch.flat = true
	swatch.toggle_mode = true
	swatch.button_group = choice
	swatch.accessibility_name = shown.label
	swatch.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	swatch.custom_minimum_size = Vector2.ONE * Widgets.scaled(SWATCH)
	swatch.draw.connect(_draw_swatch.bind(swatch, shown))
	swatches[shown.id] = swatch


func _draw_swatch(swatch: Button, shown: Dictionary) -> void:
	var area := Rect2(Vector2.ZERO, swatch.size)
	if shown.id == "hole":
		_art.hole(swatch, area)
		var cross := area.grow(-area.size.x * 0.32)
		var corners := [cross.position, cross.end, Vector2(cross.end.x, cross.position.y)]
		corners.append(Vector2(cross.position.x, cross.end.y))
		swatch.draw_multiline(corners, Widgets.color(&"font_color"), Widgets.scaled(1), true)
	else:
		_art.tile(swatch, area, 1 if swatch.is_hovered() else 0)
	_art.sample(swatch, area, shown)
	if swatch.button_pressed:
		var width := Widgets.scaled(2)
		swatch.draw_rect(area.grow(-width / 2), Widgets.color(&"accent_color"), false, width)


func _add_settings(catalog: Dictionary) -> void:
	var row := Widgets.row(self)
	Widgets.label(row, "Moves")
	_moves = Widgets.spin(row, "Moves of the countdown", catalog.ranges.countdown)
	_moves.value_changed.connect(_take_moves)
	_weights_grid.columns = 4
	add_child(_weights_grid)
	for each: Dictionary in _brushes.values():
		if each.color >= 0 and not each.is_special:
			Widgets.picture(_weights_grid, each.picture)
			_weights.append(Widgets.spin(_weights_grid, each.label, catalog.ranges.weight))
			_weights.back().value_changed.connect(_take_weights.unbind(1))


func _take_moves(moves: float) -> void:
	_brushes.countdown.moves = int(moves)
	swatches.countdown.queue_redraw()


func _take_weights() -> void:
	_has_own_weights = true
	_brushes.spawner.weights = _weights.map(func(box: SpinBox) -> int: return int(box.value))
