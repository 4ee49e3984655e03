class_name ButtonFeel
extends Node
## Gives every button under its parent, now and later, the same squeeze, cursor and click.

signal pressed

const SQUEEZED := Vector2(0.94, 0.94)

static var _keys_in_use := false


func _ready() -> void:
	get_tree().node_added.connect(_adopt)
	for button: Node in get_parent().find_children("*", "BaseButton", true, false):
		_adopt(button)


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_keys_in_use = event is InputEventKey or event is InputEventJoypadButton


## Focuses [param control], with the ring shown only to those who play by keys.
static func focus(control: Control) -> void:
	control.grab_focus(not _keys_in_use)


func _adopt(node: Node) -> void:
	var button := node as BaseButton
	if button == null or not get_parent().is_ancestor_of(button):
		return
	button.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
	button.pivot_offset_ratio = Vector2(0.5, 0.5)
	button.pressed.connect(pressed.emit)
	button.button_down.connect(_squeeze.bind(button))


func _squeeze(button: BaseButton) -> void:
	var tween := button.create_tween().set_ease(Tween.EASE_OUT)
	tween.tween_property(button, "scale", SQUEEZED, 0.05)
	tween.tween_property(button, "scale", Vector2.ONE, 0.15).set_trans(Tween.TRANS_BACK)
