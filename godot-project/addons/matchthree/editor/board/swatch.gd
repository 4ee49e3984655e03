@tool
extends Button
## A brush's picture on a tile.

const Marks := preload("marks.gd")
const Widgets := preload("../widgets.gd")
const SIDE := 32.0

## As native.gd describes it. A `badge` is a number to show in a corner.
var brush: Dictionary

var _tile_colors: PackedColorArray


func _init(shown: Dictionary, tile_colors: PackedColorArray) -> void:
	brush = shown
	_tile_colors = tile_colors
	flat = true
	toggle_mode = true
	tooltip_text = "%s\n%s" % [brush.label, brush.help]
	accessibility_name = brush.label
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	custom_minimum_size = Vector2.ONE * Widgets.scaled(SIDE)


func _draw() -> void:
	var area := Rect2(Vector2.ZERO, size)
	if brush.id == "hole":
		Marks.hole(self, area)
		var cross := area.grow(-size.x * 0.32)
		var corners := [cross.position, cross.end, Vector2(cross.end.x, cross.position.y)]
		corners.append(Vector2(cross.position.x, cross.end.y))
		draw_multiline(corners, Widgets.color(&"font_color"), Widgets.scaled(1), true)
	else:
		draw_rect(area, _tile_colors[int(is_hovered())])
	if brush.picture:
		Marks.fitted(self, area, brush.picture)
	Marks.of_brush(self, area, brush.id)
	if "badge" in brush:
		Marks.text(self, size * 0.78, str(brush.badge), size.x * 0.36)
	if button_pressed:
		var width := Widgets.scaled(2)
		draw_rect(area.grow(-width / 2), Widgets.color(&"accent_color"), false, width)
