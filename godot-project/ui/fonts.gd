class_name Fonts
## The fonts are fetched, not committed, so no resource may name them: without them the game
## still runs, in Godot's own font.

const LATIN := "res://fonts/latin.ttf"
## The further characters of one language's translation, if it has any.
const TRANSLATED := "res://fonts/translated/%s.otf"
## The commonest Chinese characters, which the Web leaves out.
const CHINESE := "res://fonts/chinese.otf"


static func install(theme: Theme) -> void:
	if theme.default_font:
		return
	var font := FontVariation.new()
	if ResourceLoader.exists(LATIN):
		font.base_font = load(LATIN)
	var paths := Array(Languages.all()).map(
		func(locale: String) -> String: return TRANSLATED % locale
	)
	for path: String in paths + [CHINESE]:
		if ResourceLoader.exists(path):
			add(font, load(path))
	theme.default_font = font


static func add(font: Font, fallback: Font) -> void:
	var fallbacks: Array[Font] = font.fallbacks.duplicate()
	fallbacks.append(fallback)
	font.fallbacks = fallbacks


## Chinese and Japanese draw some characters differently, so a language's own font goes first.
static func prefer(font: Font, locale: String) -> void:
	var fallbacks: Array[Font] = font.fallbacks.duplicate()
	var place := fallbacks.find_custom(
		func(fallback: Font) -> bool: return fallback.resource_path == TRANSLATED % locale
	)
	if place > 0:
		fallbacks.push_front(fallbacks.pop_at(place))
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
