class_name GamePalette
extends Resource
## The colors of the menus. Change one in `palette.tres`, and all its shades follow, in the theme
## and in the theme's pictures, when the game runs.

## On a theme: that it has been painted.
const PAINTED := &"painted"
## What is grayer than this belongs to no color.
const GRAY := 0.04

## The faces of panels.
@export_color_no_alpha var paper := Color("fff6df")
## Their frames, and plain buttons.
@export_color_no_alpha var wood := Color("d99443")
## Text on paper.
@export_color_no_alpha var ink := Color("6b3a1e")
## The buttons that go on.
@export_color_no_alpha var primary := Color("58c322")
## The other buttons.
@export_color_no_alpha var secondary := Color("268cf5")
## Ribbons, and what warns.
@export_color_no_alpha var alert := Color("f5483f")
## Badges, and the level to play next.
@export_color_no_alpha var highlight := Color("ff9214")
## The focus, the ribbon of a loss, and shadows.
@export_color_no_alpha var accent := Color("6a55d6")

var _drawn: GamePalette


func paint(theme: Theme) -> void:
	if theme.has_meta(PAINTED):
		return
	theme.set_meta(PAINTED, true)
	_paint_parts(theme, {})


## What becomes of a color that was chosen to go with the default palette.
func shade(color: Color) -> Color:
	_drawn = _drawn if _drawn else GamePalette.new()
	var family := _family_of(color)
	if family.is_empty() or get(family) == _drawn.get(family):
		return color
	var old: Color = _drawn.get(family)
	var new: Color = get(family)
	var saturation := clampf(color.s + new.s - old.s, 0.0, 1.0)
	var value := clampf(color.v + new.v - old.v, 0.0, 1.0)
	return Color.from_hsv(fposmod(color.h + new.h - old.h, 1.0), saturation, value, color.a)


func _paint_parts(resource: Resource, seen: Dictionary) -> void:
	seen[resource] = true
	for property: Dictionary in resource.get_property_list():
		var value: Variant = resource.get(property.name)
		if value is Color and shade(value) != value:
			resource.set(property.name, shade(value))
		elif value is StyleBox and value not in seen:
			_paint_parts(value, seen)
		elif value is DPITexture:
			_paint_picture(value)


func _paint_picture(picture: DPITexture) -> void:
	var shades := {}
	# The Web's engine has no RegEx.
	for rest: String in picture.get_source().split("#"):
		var color := Color.from_string("#" + rest.left(6), Color.WHITE)
		if shade(color) != color:
			shades[color] = shade(color)
	if shades:
		picture.color_map = shades


static func _family_of(color: Color) -> String:
	var degrees := color.h * 360.0
	if color.s < GRAY:
		return ""
	if degrees < 14.0 or degrees > 320.0:
		return "alert"
	if degrees > 65.0:
		return "primary" if degrees < 170.0 else "secondary" if degrees < 235.0 else "accent"
	if color.s > 0.88 or (color.s > 0.5 and color.v > 0.98):
		return "highlight"
	return "paper" if color.s < 0.3 else "ink" if color.v < 0.62 else "wood"
