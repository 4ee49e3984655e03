@tool
class_name Page
extends Control
## Lays a menu out between the least height and a greatest one, in the middle of its parent.

@export var max_height := 800.0


func _ready() -> void:
	get_parent_control().resized.connect(_fit)
	_fit()


func _fit() -> void:
	var spare := maxf(get_parent_control().size.y - max_height, 0.0)
	offset_top = spare / 2.0
	offset_bottom = -spare / 2.0
