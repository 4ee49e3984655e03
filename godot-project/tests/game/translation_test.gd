extends GameCase
## The template is current, each language is sound, and every letter has a glyph.

const Texts := preload("texts.gd")
const PseudoLanguage := preload("pseudo_language.gd")
const UPDATE := "run `cargo xtask translations`"
## "in %d move" for 0, 1 and 2.
const MOVES := {
	"en": ["in 0 moves", "in 1 move", "in 2 moves"],
	"de": ["in 0 Zügen", "in 1 Zug", "in 2 Zügen"],
	"es": ["en 0 jugadas", "en 1 jugada", "en 2 jugadas"],
	"pt_BR": ["em 0 jogada", "em 1 jogada", "em 2 jogadas"],
	"ja": ["0手以内", "1手以内", "2手以内"],
}


func test_the_template_has_the_games_texts() -> void:
	var found := _ids_in((add(Texts.new()) as Texts).template())
	var written := _ids_in(FileAccess.get_file_as_string(Texts.TEMPLATE))
	for id: String in found:
		assert_true(id in written, "the template lacks %s: %s" % [id, UPDATE])
	for id: String in written:
		assert_true(id in found, "nothing uses %s: %s" % [id, UPDATE])


func test_each_file_is_named_for_its_language_and_names_it() -> void:
	for catalog: Translation in TranslationServer.get_translations():
		assert_eq(catalog.resource_path.get_file(), catalog.locale + ".po")
		assert_false(catalog.get_message(Languages.OWN_NAME) in [&"", &"English"], catalog.locale)


func test_each_translation_keeps_the_placeholders_in_every_plural() -> void:
	var texts := add(Texts.new()) as Texts
	for catalog: Translation in TranslationServer.get_translations():
		TranslationServer.set_locale(catalog.locale)
		for text: String in texts.places:
			var forms := [tr(text)]
			if text in texts.plurals:
				forms = range(30).map(
					func(count: int): return tr_n(text, texts.plurals[text], count)
				)
			for form: String in forms:
				assert_eq(_placeholders(form), _placeholders(text), catalog.locale + ": " + form)


func test_plurals_follow_each_languages_rule_also_when_lines_are_marked() -> void:
	for locale: String in MOVES:
		TranslationServer.set_locale(locale)
		var moves := func(count: int): return tr_n("in %d move", "in %d moves", count) % count
		assert_eq(range(3).map(moves), MOVES[locale])
		for original: Translation in TranslationServer.find_translations(locale, true):
			var catalog: Translation = original.duplicate()
			LineBreaks.mark_all(catalog)
			var marked: String = catalog.get_plural_message("in %d move", "in %d moves", 2)
			assert_eq(marked.replace(LineBreaks.MAY_BREAK, "") % 2, MOVES[locale][2])


func test_a_new_file_is_a_language_and_what_it_lacks_is_in_english() -> void:
	var copy := FileAccess.get_file_as_string(Texts.TEMPLATE)
	for pair: Array in [["English", "Esperanto"], ["Sound", "Sono"]]:
		copy = copy.replace('msgid "%s"\nmsgstr ""' % pair[0], 'msgid "%s"\nmsgstr "%s"' % pair)
	var path := write_file("eo.po", "\ufeff" + copy.replace("\n", "\r\n"))
	Languages.add(path)
	await launch()
	await follow("Settings Language Esperanto")
	for text: String in ["Esperanto", "Sono", "Music", "Settings"]:
		assert_has(texts_in(popups.top()), text)
	assert_eq(tr_n("in %d move", "in %d moves", 2), "in %d moves")
	TranslationServer.remove_translation(load(path))


func test_a_tag_finds_the_nearest_language() -> void:
	var tags := {"pt": "pt_BR", "pt-PT": "pt_BR", "es-419": "es", "DE_at": "de", "zh": "zh_CN"}
	tags.merge({"ja_JP": "ja", "en-GB": "en", "tlh": "", "": "", "-": ""})
	for tag: String in tags:
		assert_eq(Languages.find(tag), tags[tag], tag)


func test_every_letter_has_a_glyph_in_the_fonts_that_every_export_has() -> void:
	assert_true(ResourceLoader.exists(Fonts.LATIN), "`cargo xtask build` fetches the fonts")
	var texts := add(Texts.new()) as Texts
	for locale: String in Languages.all():
		TranslationServer.set_locale(locale)
		var font := FontVariation.new()
		font.base_font = load(Fonts.LATIN)
		if ResourceLoader.exists(Fonts.TRANSLATED % locale):
			Fonts.add(font, load(Fonts.TRANSLATED % locale))
		assert_eq(Fonts.lacking(font, "".join(texts.places.keys().map(tr))), "", locale)


func test_japanese_and_chinese_each_get_their_own_forms() -> void:
	var outlines := []
	for locale: String in ["ja", "zh_CN"]:
		await launch("--lang " + locale)
		var font: Font = game.theme.default_font.fallbacks[0]
		assert_eq(font.resource_path, Fonts.TRANSLATED % locale)
		var server := TextServerManager.get_primary_interface()
		var glyph := server.font_get_glyph_index(font.get_rids()[0], 64, ord("直"), 0)
		assert_ne(glyph, 0)
		outlines.append(server.font_get_glyph_contours(font.get_rids()[0], 64, glyph).points)
	assert_ne(outlines[0], outlines[1])


func test_the_pseudo_language_is_longer_by_two_fifths() -> void:
	assert_eq(PseudoLanguage.stretched("Level %d"), "Leevveell %d")
	assert_eq(PseudoLanguage.stretched("Row {row}"), "Rroowww {row}")


func test_only_what_would_be_a_box_needs_another_font() -> void:
	await launch()
	var text := "Dvořák\n王%s鑫" % LineBreaks.MAY_BREAK
	assert_eq(Fonts.lacking(game.theme.default_font, text), "ř鑫")


func test_every_label_uses_those_fonts_the_boards_too() -> void:
	await launch_level(LONG)
	await make_a_move()
	assert_ne(board.find_children("*", "Label", true, false).size(), 0)
	for label: Label in game.find_children("*", "Label", true, false):
		assert_eq(label.get_theme_font(&"font"), game.theme.default_font, label.name)


func _ids_in(template: String) -> Array:
	return Array(template.split("\n")).filter(func(line: String): return line.begins_with("msgid"))


## Those with a name may come in any order.
func _placeholders(text: String) -> Array:
	var found := RegEx.create_from_string("%.?|\\{\\w*\\}").search_all(text)
	var all := found.map(func(each: RegExMatch) -> String: return each.get_string())
	if "{" in text:
		all.sort()
	return all
