@tool
extends VBoxContainer
## What kind of levels the generator is to make.

const M3CurvePlan := preload("../campaign/curve_plan.gd")
const Widgets := preload("../widgets.gd")
const MOST_LEVELS := 60
const MOST_MIXED := 3

var count: SpinBox
var columns: SpinBox
var rows: SpinBox
var plan := M3CurvePlan.new()
var mixes: CheckBox
var varies: CheckBox
## By the elements' names.
var toggles: Dictionary[String, Button] = {}

var _elements := HFlowContainer.new()
var _for_new: Array[Control] = []


func _init(sides: Vector2i) -> void:
	var row := HFlowContainer.new()
	add_child(row)
	Widgets.label(row, "Levels")
	count = _spin(row, "How many levels", Vector2(1, MOST_LEVELS), 12)
	var size_row := Widgets.row(row)
	Widgets.label(size_row, "Size")
	columns = _spin(size_row, "Columns", sides, 9)
	Widgets.label(size_row, "×")
	rows = _spin(size_row, "Rows", sides, 9)
	row.add_child(plan)
	var tooltip := "Place its elements anew. Its outline, its ground and the selected cells stay."
	varies = Widgets.check(row, "Vary the open level", tooltip)
	var below := Widgets.row(self)
	Widgets.label(below, "Elements")
	_elements.size_flags_horizontal = SIZE_EXPAND_FILL
	below.add_child(_elements)
	tooltip = "Each level gets a few: first each one alone, then more. Off: each gets all."
	mixes = Widgets.check(below, "Mix them", tooltip)
	_for_new = [size_row, below]
	varies.toggled.connect(_show_for_new)


## [param brushes] are the supplies of a level without elements of its own.
func offer(brushes: Array) -> void:
	var chosen := _chosen()
	Widgets.empty(_elements)
	toggles = {}
	for brush: Dictionary in brushes.filter(func(it: Dictionary) -> bool: return "element" in it):
		var button := Widgets.check(_elements, brush.label, brush.help, brush.element in chosen)
		button.icon = brush.picture
		button.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
		button.add_theme_constant_override(&"icon_max_width", roundi(Widgets.scaled(Widgets.ICON)))
		Widgets.keep_icon_colors(button)
		toggles[brush.element] = button


## Those of the level at [param index].
func elements_at(index: int) -> PackedStringArray:
	var chosen := _chosen()
	if not mixes.button_pressed or chosen.is_empty():
		return chosen
	if index < chosen.size():
		return [chosen[index]]
	chosen.shuffle()
	return chosen.slice(0, MOST_MIXED if index >= count.value * 2 / 3 else MOST_MIXED - 1)


func _chosen() -> Array:
	return toggles.keys().filter(
		func(element: String) -> bool: return toggles[element].button_pressed
	)


func _show_for_new(is_varying: bool) -> void:
	for part: Control in _for_new:
		part.visible = not is_varying


func _spin(parent: Control, title: String, limits: Vector2, value: int) -> SpinBox:
	var box := Widgets.spin(parent, title, limits)
	box.value = value
	box.size_flags_horizontal = SIZE_FILL
	return box
