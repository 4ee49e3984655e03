@tool
extends HFlowContainer
## How strokes are painted, and what can be done to the whole board.

## [param edit] is one of native.gd.
signal reshaped(action: String, edit: Callable)

const Native := preload("../native.gd")
const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")
## The names, icons and keys are those of Godot's tile map editor.
const TOOLS: Array[Array] = [
	[Records.Tool.PENCIL, &"Edit", "Paint", KEY_D],
	[Records.Tool.RECTANGLE, &"Rectangle", "Rectangle", KEY_R],
	[Records.Tool.FILL, &"Bucket", "Fill", KEY_B],
]
const MOUSE_HELP := "\nRight button: erase this kind of element.\nCtrl+click: pick an element."

var eraser: Button
## While it is pressed, strokes select and move cells.
var selector: Button

var _tool := Records.Tool.PENCIL
var _painters: Array[Button] = []
var _mirrors: Dictionary[Records.Axis, Button] = {}


func _init() -> void:
	var choice := ButtonGroup.new()
	selector = Widgets.toggle(
		self, &"ToolSelect", "Select\nDrag over cells, then drag them or press an arrow key."
	)
	selector.button_group = choice
	_give_key(selector, KEY_S)
	for entry: Array in TOOLS:
		var button := Widgets.toggle(self, entry[1], entry[2] + MOUSE_HELP)
		button.button_group = choice
		button.button_pressed = entry[0] == _tool
		button.pressed.connect(func() -> void: _tool = entry[0])
		_give_key(button, entry[3])
		_painters.append(button)
	add_child(VSeparator.new())
	eraser = Widgets.toggle(self, &"Eraser", "Eraser\nRemoves all that is in a cell.")
	_give_key(eraser, KEY_E)
	add_child(VSeparator.new())
	_mirrors[Records.Axis.LEFT_RIGHT] = Widgets.toggle(
		self, &"MirrorX", "Mirror strokes left and right"
	)
	_mirrors[Records.Axis.TOP_BOTTOM] = Widgets.toggle(
		self, &"MirrorY", "Mirror strokes up and down"
	)
	var menu := Widgets.menu(self, "Board", "Mirror or flip what is painted")
	var reshapes: Dictionary[String, Callable] = {
		"Mirror Left Half to Right": Native.mirror.bind(Records.Axis.LEFT_RIGHT),
		"Mirror Top Half to Bottom": Native.mirror.bind(Records.Axis.TOP_BOTTOM),
		"Flip Horizontally": Native.flip.bind(Records.Axis.LEFT_RIGHT),
		"Flip Vertically": Native.flip.bind(Records.Axis.TOP_BOTTOM),
	}
	for title: String in reshapes:
		menu.get_popup().add_item(title)
	menu.get_popup().index_pressed.connect(
		func(index: int) -> void: reshaped.emit(reshapes.keys()[index], reshapes.values()[index])
	)


## The keys work while the focus is in [param area], and are left to Godot's docks elsewhere.
func take_keys_in(area: Control) -> void:
	propagate_call(&"set_shortcut_context", [area])


## For when a brush has been chosen, which the next stroke is to paint.
func take_brush() -> void:
	eraser.button_pressed = false
	if selector.button_pressed:
		_painters[_tool].button_pressed = true


func stroke(brush: Dictionary, cells: Array[Vector2i], is_erasing: bool) -> Records.M3Stroke:
	var made := Records.M3Stroke.new()
	if eraser.button_pressed:
		made.ink = Records.Ink.CLEAR
	elif is_erasing:
		made.ink = Records.Ink.ERASE
	made.brush = brush
	made.tool = _tool
	made.cells = cells
	for axis: Records.Axis in _mirrors:
		if _mirrors[axis].button_pressed:
			made.mirrors.append(axis)
	return made


func _give_key(button: Button, key: Key) -> void:
	button.shortcut = Widgets.shortcut(key)
	button.shortcut.resource_name = button.accessibility_name
	button.tooltip_text = button.tooltip_text.trim_prefix(button.accessibility_name + "\n")
