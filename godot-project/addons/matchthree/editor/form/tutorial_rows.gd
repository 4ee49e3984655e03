@tool
extends VBoxContainer
## The steps of a level's tutorial, one for each of its first moves.

signal edited(steps: Array[Dictionary])
signal refused(message: String)

const Widgets := preload("../widgets.gd")
const FIRST_TEXT := "Drag a piece to line up three"

## Gives the selected cells of the board.
var selected: Callable

var _steps: Array[Dictionary] = []
var _rows := VBoxContainer.new()


func _init() -> void:
	var bar := Widgets.row(self)
	Widgets.heading(bar, "Tutorial").size_flags_horizontal = SIZE_EXPAND_FILL
	Widgets.icon_button(bar, &"Add", "Add a step for the next move", _add).text = "Add"
	add_child(_rows)


## A row that stays keeps the focus.
func show_steps(steps: Array[Dictionary]) -> void:
	_steps = steps
	if _rows.get_child_count() != steps.size():
		Widgets.empty(_rows)
		for index: int in steps.size():
			_add_row(index)
	for index: int in steps.size():
		var row := _rows.get_child(index)
		if row.get_child(0).text.strip_edges() != steps[index].text:
			row.get_child(0).text = steps[index].text
		row.get_child(1).set_pressed_no_signal(not steps[index].cells.is_empty())
		row.get_child(2).set_pressed_no_signal(not steps[index].swap.is_empty())


func _add_row(index: int) -> void:
	var row := Widgets.row(_rows)
	row.add_theme_constant_override(&"separation", 0)
	var line := LineEdit.new()
	line.size_flags_horizontal = SIZE_EXPAND_FILL
	line.accessibility_name = "Text of step %d" % (index + 1)
	line.text_changed.connect(_change.bind(index, "text"))
	row.add_child(line)
	Widgets.toggle(row, &"PreviewSun", "Light the selected cells").toggled.connect(
		_take_cells.bind(index, "cells")
	)
	Widgets.toggle(row, &"MirrorX", "Force the swap of the two selected cells").toggled.connect(
		_take_cells.bind(index, "swap")
	)
	Widgets.icon_button(row, &"Remove", "Remove the step", _remove.bind(index))


func _add() -> void:
	var steps := _steps.duplicate()
	steps.append({"text": FIRST_TEXT, "keys_text": "", "swap": [], "cells": []})
	edited.emit(steps)
	# The form scrolls to the focus, but a new row has no place before the next frame.
	get_tree().process_frame.connect(_focus_last, CONNECT_ONE_SHOT | CONNECT_REFERENCE_COUNTED)


func _focus_last() -> void:
	if _steps:
		var line: LineEdit = _rows.get_child(-1).get_child(0)
		line.grab_focus()
		line.select_all()


func _remove(index: int) -> void:
	var steps := _steps.duplicate()
	steps.remove_at(index)
	edited.emit(steps)


func _take_cells(is_on: bool, index: int, key: String) -> void:
	var cells: Array = selected.call() if is_on else []
	if is_on and (cells.size() != 2 if key == "swap" else cells.is_empty()):
		var wanted := "two neighboring cells" if key == "swap" else "the cells"
		refused.emit("First select %s on the board, with the Select tool (S)." % wanted)
		show_steps(_steps)
	else:
		_change(cells, index, key)


func _change(value: Variant, index: int, key: String) -> void:
	var steps := _steps.duplicate(true)
	steps[index][key] = value
	edited.emit(steps)
