class_name ButtonFeel
extends Node
## Gives every button under its parent, now and later, the same squeeze, cursor and click, and
## every slider the focus ring that Godot leaves out.

signal pressed

const SQUEEZED := 0.94


func _ready() -> void:
	get_tree().node_added.connect(_adopt)
	for control: Node in get_parent().find_children("*", "Control", true, false):
		_adopt(control)


## Focuses [param control], with the ring shown only to those who play by keys.
static func focus(control: Control) -> void:
	control.grab_focus(not InputDevice.has_keys())


## The keys go round [param line]. Godot would go to any large control just beside it.
static func join(line: Array, is_upright: bool) -> void:
	for index: int in line.size():
		var before: Control = line[index - 1]
		var after: Control = line[index]
		before.focus_neighbor_right = ^"" if is_upright else before.get_path_to(after)
		after.focus_neighbor_left = ^"" if is_upright else after.get_path_to(before)
		before.focus_neighbor_bottom = before.get_path_to(after) if is_upright else ^""
		after.focus_neighbor_top = after.get_path_to(before) if is_upright else ^""


func _adopt(node: Node) -> void:
	if node is Slider and get_parent().is_ancestor_of(node):
		node.draw.connect(_draw_focus.bind(node))
	var button := node as BaseButton
	if button == null or not get_parent().is_ancestor_of(button):
		return
	# One that moves to another parent enters the tree again.
	if button.pressed.is_connected(pressed.emit):
		return
	button.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
	button.pivot_offset_ratio = Vector2(0.5, 0.5)
	button.pressed.connect(pressed.emit)
	button.button_down.connect(_squeeze.bind(button))


func _draw_focus(slider: Slider) -> void:
	if slider.has_focus(true):
		slider.draw_style_box(slider.get_theme_stylebox(&"focus"), Rect2(Vector2.ZERO, slider.size))


func _squeeze(button: BaseButton) -> void:
	var tween := button.create_tween().set_ease(Tween.EASE_OUT)
	tween.tween_property(button, "scale", Motion.swollen(SQUEEZED), 0.05)
	tween.tween_property(button, "scale", Vector2.ONE, 0.15).set_trans(Tween.TRANS_BACK)
