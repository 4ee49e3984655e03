@tool
extends HFlowContainer
## How strokes are painted, and what can be done to the whole board.

signal reshaped(action: String, values: Dictionary)

const Widgets := preload("../widgets.gd")
## The names, icons and keys are those of Godot's tile map editor.
const TOOLS: Array[Array] = [
	["pencil", &"Edit", "Paint", KEY_D],
	["rectangle", &"Rectangle", "Rectangle", KEY_R],
	["fill", &"Bucket", "Fill", KEY_B],
]
const MOUSE_HELP := "\nRight button: erase this kind of element.\nCtrl+click: pick an element."
const RESHAPES: Array[Array] = [
	["Mirror Left Half to Right", {"mirror": "left_right"}],
	["Mirror Top Half to Bottom", {"mirror": "top_bottom"}],
	["Flip Horizontally", {"flip": "left_right"}],
	["Flip Vertically", {"flip": "top_bottom"}],
]

var eraser: Button

var _tool := "pencil"
var _mirrors: Dictionary[String, Button] = {}


func _init() -> void:
	var choice := ButtonGroup.new()
	for entry: Array in TOOLS:
		var button := Widgets.toggle(self, entry[1], entry[2] + MOUSE_HELP)
		button.button_group = choice
		button.button_pressed = entry[0] == _tool
		button.pressed.connect(func() -> void: _tool = entry[0])
		_give_key(button, entry[3])
	add_child(VSeparator.new())
	eraser = Widgets.toggle(self, &"Eraser", "Eraser\nRemoves all that is in a cell.")
	_give_key(eraser, KEY_E)
	add_child(VSeparator.new())
	_mirrors.left_right = Widgets.toggle(self, &"MirrorX", "Mirror strokes left and right")
	_mirrors.top_bottom = Widgets.toggle(self, &"MirrorY", "Mirror strokes up and down")
	var menu := MenuButton.new()
	menu.text = "Board"
	menu.tooltip_text = "Mirror or flip what is painted"
	menu.flat = false
	menu.theme_type_variation = &"FlatMenuButton"
	for entry: Array in RESHAPES:
		menu.get_popup().add_item(entry[0])
	menu.get_popup().index_pressed.connect(
		func(index: int) -> void: reshaped.emit(RESHAPES[index][0], RESHAPES[index][1])
	)
	add_child(menu)


## The keys work while the focus is in [param area], and are left to Godot's docks elsewhere.
func take_keys_in(area: Control) -> void:
	propagate_call(&"set_shortcut_context", [area])


## As native.gd takes it.
func stroke(brush: Dictionary, cells: Array[Vector2i], is_erasing: bool) -> Dictionary:
	var ink := "clear" if eraser.button_pressed else "erase" if is_erasing else "paint"
	var is_on := func(axis: String) -> bool: return _mirrors[axis].button_pressed
	var mirrors := _mirrors.keys().filter(is_on)
	return {"ink": ink, "brush": brush, "tool": _tool, "cells": cells, "mirrors": mirrors}


func _give_key(button: Button, key: Key) -> void:
	button.shortcut = Widgets.shortcut(key)
	button.shortcut.resource_name = button.accessibility_name
	button.tooltip_text = button.tooltip_text.trim_prefix(button.accessibility_name + "\n")
