extends GameCase
## Text that is hard to lay out.

## Godot never returns from one letter of 256 glyphs, and these all pile onto one.
const FLOODS: PackedStringArray = [
	"\u0301", "\u0344", "\u093e", "\u094d\u0915", "\u17d2\u1780", "\u1100", "\u200d"
]


func test_no_name_or_tip_hangs_a_card() -> void:
	var texts := ["W".repeat(30_000)]
	for flood: String in FLOODS:
		for count: int in [127, 128, 255, 256, 257]:
			texts.append("e" + flood.repeat(count))
	use_levels(
		texts.map(func(it: String) -> String: return "name='%s'\ntip='%s'\n" % [it, it] + LONG)
	)
	await launch()
	for number: int in manager.get_levels():
		game.get_node("%SwapMode").play(number)
		await frames(2)
		assert_true(node("LevelName").get_line_count() > 0 and node("Tip").text.length() <= 500)


func test_no_path_or_flag_hangs_a_message() -> void:
	device.features = ["web"]
	for count: int in [255, 256]:
		var flood := "e" + "\u0301".repeat(count)
		expect_error("cannot read")
		await launch("--level " + flood)
		assert_true(node("Problems").get_line_count() > 0)
		assert_true(Flags.new(["--mode", flood]).error.length() < 100)


func test_chinese_is_marked_to_break_between_words_but_not_before_a_period() -> void:
	var marked := LineBreaks.marked("连成 L 形，得“%s”。Go on")
	assert_eq(marked.replace(LineBreaks.MAY_BREAK, "|"), "连|成 L\u00a0形，|得|“%s”。|Go on")
	assert_eq(LineBreaks.marked(marked), marked)
	await launch()
	assert_true(game.theme.default_font.has_char(LineBreaks.FIXED_SPACE.unicode_at(0)))


func test_japanese_breaks_neither_a_loanword_nor_before_a_small_kana() -> void:
	var marked := LineBreaks.marked("フルーツをちょっと消す。")
	assert_eq(marked.replace(LineBreaks.MAY_BREAK, "|"), "フルーツ|を|ちょっ|と|消|す。")


func test_a_marked_translation_has_no_long_stretch_without_a_break() -> void:
	var unbroken := RegEx.create_from_string("[\u3400-\u9fff]{2}|[\u200b ][，。]")
	for original: Translation in TranslationServer.get_translations():
		var catalog: Translation = original.duplicate()
		LineBreaks.mark_all(catalog)
		assert_eq(catalog.get_message_count(), original.get_message_count())
		for text: String in catalog.get_translated_message_list():
			assert_eq(unbroken.search(text), null, text)
