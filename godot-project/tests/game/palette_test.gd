extends TestCase
## The menus' colors have one place.

const FAMILIES := ["paper", "wood", "ink", "primary", "secondary", "alert", "highlight", "accent"]


func test_each_color_is_its_own_shade_and_moves_no_other():
	for family: String in FAMILIES:
		var palette := GamePalette.new()
		var drawn := GamePalette.new()
		palette.set(family, Color("336699"))
		for other: String in FAMILIES:
			assert_eq(palette.shade(drawn.get(other)).to_html(), palette.get(other).to_html(), other)


func test_it_reaches_a_themes_colors_boxes_and_pictures():
	var theme := Theme.new()
	var flat := StyleBoxFlat.new()
	var pictured := StyleBoxTexture.new()
	var green := GamePalette.new().primary
	flat.bg_color = green
	pictured.texture = load("res://ui/skin/button_green.svg").duplicate()
	theme.set_color(&"font_color", &"Label", green)
	theme.set_stylebox(&"normal", &"Label", flat)
	theme.set_stylebox(&"normal", &"Button", pictured)
	var palette := GamePalette.new()
	palette.primary = Color.RED
	palette.paint(theme)
	var face: Color = pictured.texture.color_map[Color("4cb81a")]
	assert_eq(theme.get_color(&"font_color", &"Label").to_html(), "ff0000ff")
	assert_eq([flat.bg_color.to_html(), face.r > 0.8 and face.g < 0.2], ["ff0000ff", true])
