class_name Fonts
## The fonts are fetched, not committed, so no resource may name them: without them the game
## still runs, in Godot's own font.

const LATIN := "res://fonts/latin.ttf"
const CHINESE := "res://fonts/chinese.otf"


static func install(theme: Theme) -> void:
	if theme.default_font:
		return
	var font := FontVariation.new()
	if ResourceLoader.exists(LATIN):
		font.base_font = load(LATIN)
	if ResourceLoader.exists(CHINESE):
		font.fallbacks = [load(CHINESE)]
	theme.default_font = font
