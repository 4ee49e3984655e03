@tool
extends VBoxContainer
## What the chosen brush is, and its layers, its number or its weights.

signal edit_wanted

const M3Swatch := preload("swatch.gd")
const Widgets := preload("../widgets.gd")
const COLUMNS := 6

## One for each number of layers that the brush can paint, if there is a choice.
var layers: GridContainer

var _catalog: Dictionary
var _brush := {}
var _title: Label
var _edit: Button
var _help := Widgets.note()
var _number: SpinBox
var _weights: Array[SpinBox] = []
var _weights_grid := GridContainer.new()
var _has_own_weights := false


func _init(catalog: Dictionary) -> void:
	_catalog = catalog
	var row := Widgets.row(self)
	_title = Widgets.heading(row, "")
	_title.size_flags_horizontal = SIZE_EXPAND_FILL
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_edit = Widgets.icon_button(row, &"Tools", "Change this element's traits", edit_wanted.emit)
	_edit.text = "Edit"
	layers = Widgets.tight_grid(self, COLUMNS)
	row = Widgets.row(self)
	Widgets.label(row, "Number")
	_number = Widgets.spin(row, "The number that it starts with", Vector2.ONE)
	_number.value_changed.connect(_take_layers)
	_weights_grid.columns = 4
	add_child(_weights_grid)
	for color: Dictionary in catalog.colors:
		Widgets.picture(_weights_grid, color.picture)
		_weights.append(Widgets.spin(_weights_grid, color.name, catalog.ranges.weight))
		_weights.back().value_changed.connect(_take_typed_weights.unbind(1))
	_help.modulate.a = 0.7
	_help.max_lines_visible = 2
	_help.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_help.mouse_filter = MOUSE_FILTER_PASS
	add_child(_help)


## The settings are kept in [param brush].
func show_brush(brush: Dictionary) -> void:
	_brush = brush
	_title.text = brush.label
	_help.text = brush.help
	_help.tooltip_text = brush.help
	_edit.visible = "element" in brush
	_weights_grid.visible = "weights" in brush
	_give_weights()
	var most: int = brush.get("most_layers", 1)
	var is_mark: bool = brush.get("kind") == "mark"
	_number.get_parent().visible = is_mark and most > 1
	_number.set_block_signals(true)
	_number.max_value = most
	_number.value = brush.get("layers", 1)
	_number.set_block_signals(false)
	layers.visible = not is_mark and most > 1
	Widgets.empty(layers)
	var choice := ButtonGroup.new()
	for count: int in range(1, most + 1) if layers.visible else []:
		var label := "%d %s" % [count, "layer" if count == 1 else "layers"]
		var shown := {"label": label, "picture": brush.pictures[count - 1], "badge": count}
		var swatch := M3Swatch.new(brush.merged(shown, true), _catalog.tile_colors)
		swatch.button_group = choice
		swatch.button_pressed = count == brush.layers
		swatch.pressed.connect(_take_layers.bind(count))
		layers.add_child(swatch)


## Until the designer sets weights, a spawner brings in no color that the level does not deal.
func follow_colors(weights: Array) -> void:
	if not _has_own_weights:
		_show_weights(weights)


## Those of a spawner that was picked from the board.
func take_weights(picked: Dictionary) -> void:
	if "weights" in picked:
		_has_own_weights = true
		_show_weights(picked.weights)


func _take_layers(count: float) -> void:
	_brush.layers = int(count)


func _take_typed_weights() -> void:
	_has_own_weights = true
	_give_weights()


func _show_weights(weights: Array) -> void:
	for index: int in _weights.size():
		_weights[index].set_value_no_signal(weights[index])
	_give_weights()


func _give_weights() -> void:
	if "weights" in _brush:
		_brush.weights = _weights.map(func(box: SpinBox) -> int: return int(box.value))
