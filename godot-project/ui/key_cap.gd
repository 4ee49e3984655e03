class_name KeyCap
extends Label
## The picture of a key, or of a gamepad's button.

const ARROW: PackedVector2Array = [Vector2(0.25, 0), Vector2(-0.17, 0.23), Vector2(-0.17, -0.23)]

## The look of a gamepad's button. A key has the scene's own.
@export var button_style: StyleBox
## A longer name is cut short.
@export var max_width := 130.0

var _arrow := Vector2.ZERO

@onready var _key_style := get_theme_stylebox(&"normal")
@onready var _key_color := get_theme_color(&"font_color")


func _draw() -> void:
	if _arrow:
		var style := get_theme_stylebox(&"normal")
		var face := size - Vector2(0, style.get_margin(SIDE_BOTTOM) - style.get_margin(SIDE_TOP))
		var corners := Transform2D(_arrow.angle(), Vector2.ONE * face.y, 0.0, face / 2.0) * ARROW
		var color := get_theme_color(&"font_color")
		draw_colored_polygon(corners, color)
		draw_polyline(corners + corners.slice(0, 2), color, 1.0, true)


## Shows the key called [param key_name], as an [param arrow] unless that is zero.
func show_key(key_name: String, arrow: Vector2, is_pad: bool) -> void:
	accessibility_name = key_name
	_arrow = arrow
	text = "" if _arrow else accessibility_name
	add_theme_stylebox_override(&"normal", button_style if is_pad else _key_style)
	add_theme_color_override(&"font_color", Color.WHITE if is_pad else _key_color)
	var font_size := get_theme_font_size(&"font_size")
	var font := get_theme_font(&"font")
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x + font_size
	custom_minimum_size.x = clampf(width, custom_minimum_size.y, max_width)
	queue_redraw()
