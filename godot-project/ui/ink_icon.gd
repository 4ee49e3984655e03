extends TextureRect
## A white icon, in the color of the theme's text.


func _ready() -> void:
	self_modulate = get_theme_color(&"font_color", &"Label")
