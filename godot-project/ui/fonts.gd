class_name Fonts
## The fonts are fetched, not committed, so no resource may name them: without them the game
## still runs, in Godot's own font.

const LATIN := "res://fonts/latin.ttf"
## The characters of the translations, then the commonest Chinese ones, which the Web leaves out.
const FALLBACKS: Array[String] = ["res://fonts/translated.otf", "res://fonts/chinese.otf"]


static func install(theme: Theme) -> void:
	if theme.default_font:
		return
	var font := FontVariation.new()
	if ResourceLoader.exists(LATIN):
		font.base_font = load(LATIN)
	for path: String in FALLBACKS:
		if ResourceLoader.exists(path):
			add(font, load(path))
	theme.default_font = font


static func add(font: Font, fallback: Font) -> void:
	var fallbacks: Array[Font] = font.fallbacks.duplicate()
	fallbacks.append(fallback)
	font.fallbacks = fallbacks


## The characters of [param text] that [param font] would draw as boxes.
static func lacking(font: Font, text: String) -> String:
	var boxes := ""
	var is_ascii := text.to_utf8_buffer().size() == text.length()
	if not is_ascii:
		for letter: String in text.replace(LineBreaks.MAY_BREAK, ""):
			if letter > "~" and not font.has_char(ord(letter)):
				boxes += letter
	return boxes
