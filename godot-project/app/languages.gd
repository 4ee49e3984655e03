class_name Languages
## The game's languages: English, and one for each `.po` file in `locale/`.

const FOLDER := "res://locale"
const ENGLISH := "en"
## Each translation of this text is the name of its own language.
const OWN_NAME := &"English"

static var _is_installed := false


## Hands the translations to Godot, which shows the English of any text that they lack.
static func install() -> void:
	if _is_installed:
		return
	_is_installed = true
	for file: String in ResourceLoader.list_directory(FOLDER):
		if file.ends_with(".po"):
			add(FOLDER.path_join(file))


static func add(path: String) -> void:
	var catalog: Translation = load(path)
	if catalog:
		# A copy of the template names no language, and Godot would take it for English.
		catalog.locale = path.get_file().get_basename()
		LineBreaks.prepare(catalog)
		TranslationServer.add_translation(catalog)


## Their locales, such as `pt_BR`. English is the first.
static func all() -> PackedStringArray:
	install()
	var locales := TranslationServer.get_loaded_locales()
	locales.erase(ENGLISH)
	locales.sort()
	return PackedStringArray([ENGLISH]) + locales


## The locale nearest to a [param tag] such as `zh`, `zh-Hans-CN` or `en_US`, or "" if none is in
## its language.
static func find(tag: String) -> String:
	var parts := tag.replace("-", "_").split("_")
	parts[0] = parts[0].to_lower()
	var nearest := ""
	var best := 0
	for locale: String in all():
		var likeness := TranslationServer.compare_locales("_".join(parts), locale)
		if likeness > best:
			nearest = locale
			best = likeness
	return nearest


## As its speakers write it.
static func name_of(locale: String) -> String:
	for catalog: Translation in TranslationServer.find_translations(locale, true):
		if catalog.get_message(OWN_NAME):
			return catalog.get_message(OWN_NAME)
	return english_name_of(locale)


static func english_name_of(locale: String) -> String:
	return TranslationServer.get_language_name(locale.get_slice("_", 0))
