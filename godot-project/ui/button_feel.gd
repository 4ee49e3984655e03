class_name ButtonFeel
extends Node
## Gives every button under its parent, now and later, the same squeeze, cursor and click, and
## every slider the focus ring that Godot leaves out.

signal pressed

const SQUEEZED := 0.94

static var _keys_in_use := false


func _ready() -> void:
	get_tree().node_added.connect(_adopt)
	for control: Node in get_parent().find_children("*", "Control", true, false):
		_adopt(control)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_keys_in_use = not (event is InputEventMouse or event is InputEventScreenTouch)


## Whether the last press was of a key or on a gamepad.
static func keys_in_use() -> bool:
	return _keys_in_use


## Focuses [param control], with the ring shown only to those who play by keys.
static func focus(control: Control) -> void:
	control.grab_focus(not _keys_in_use)


## Left and right go round [param row]. Godot would go to any large control just above it.
static func join_sideways(row: Array) -> void:
	for index: int in row.size():
		var left: Control = row[index - 1]
		var right: Control = row[index]
		left.focus_neighbor_right = left.get_path_to(right)
		right.focus_neighbor_left = right.get_path_to(left)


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
