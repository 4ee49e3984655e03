extends GameCase
## Every text of the scenes, the scripts and the levels has its Chinese, and every letter a glyph.

const TEXT_PROPERTIES: PackedStringArray = [
	"text", "phrase", "accessibility_name", "tooltip_text", "placeholder_text"
]
## Each language goes by its own name.
const UNTRANSLATED: PackedStringArray = ["English", "简体中文"]
## What GameBoard translates, beside its skin's praise.
const BOARD_TEXTS: PackedStringArray = ["No moves. Shuffling!", "Shuffle!", "Bonus!"]
## What it and OrbBoard tell a screen reader.
const BOARD_WORDS := (
	"Board,red,orange,yellow,green,blue,purple,row clearer,column clearer,bomb,rainbow,propeller,"
	+ "acorn,crate,moss,ice,vine,countdown,empty,picked up,fire,wood,water,light,dark,heart"
)
## Its `tr` calls word what an element does.
const WORDING := "../rust/extension/src/swap/wording.rs"


func test_every_text_is_translated_and_no_translation_is_unused() -> void:
	var texts := _all_texts()
	var chinese := _chinese()
	for text: String in texts:
		if text not in UNTRANSLATED and assert_true(text in chinese, "no Chinese for: " + text):
			assert_eq(chinese[text].count("%"), text.count("%"), text)
	for text: String in chinese:
		assert_true(text in texts, "nothing uses: " + text)


func test_every_letter_has_a_glyph_in_the_fonts_that_every_export_has() -> void:
	assert_true(ResourceLoader.exists(Fonts.LATIN), "`cargo xtask build` fetches the fonts")
	var font := FontVariation.new()
	font.base_font = load(Fonts.LATIN)
	Fonts.add(font, load(Fonts.FALLBACKS[0]))
	var missing := ""
	for letter: String in "".join(_all_texts() + PackedStringArray(_chinese().values())):
		if not font.has_char(letter.unicode_at(0)) and letter not in missing + "\n":
			missing += letter
	assert_eq(missing, "")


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


func _chinese() -> Dictionary:
	var messages := {}
	for path: String in ProjectSettings.get_setting("internationalization/locale/translations"):
		var catalog: Translation = load(path)
		for text: String in catalog.get_message_list():
			if catalog.get_message(text) != &"":
				messages[text] = str(catalog.get_message(text))
	return messages


func _all_texts() -> PackedStringArray:
	var skin: BoardSkin = load("res://addons/matchthree/skin/default_skin.tres")
	var texts := BOARD_TEXTS + BOARD_WORDS.split(",") + PackedStringArray(skin.praise)
	texts += PackedStringArray(Boosters.NAMES.values())
	var campaign := add(GameManager.new()) as GameManager
	for number: int in campaign.get_levels():
		var info := campaign.get_level_info(number)
		texts += PackedStringArray([info.name, info.tip])
	var in_step := RegEx.create_from_string('text = "([^"]*)"')
	for file: String in DirAccess.get_files_at("res://levels"):
		for found: RegExMatch in in_step.search_all(
			FileAccess.get_file_as_string("res://levels/" + file)
		):
			texts.append(found.get_string(1))
	for chapter: Dictionary in campaign.get_chapters():
		texts.append(chapter.title)
	for index: int in Chapter.NAMES.size():
		texts.append(Chapter.at(index).title)
	var stages := BlockStages.new(null)
	var well := add(BlockWell.new()) as BlockWell
	for number: int in range(1, stages.count() + 1):
		well.start_stage(stages.path_of(number), 1)
		texts += PackedStringArray([well.get_info().name, well.get_info().tip])
	var battle := OrbBattle.new()
	var ladder := OrbProgress.new(null)
	for number: int in range(1, ladder.count() + 1):
		battle.start_from_file(ladder.path_of(number))
		texts += PackedStringArray([battle.get_stage_info().name, battle.get_stage_info().tip])
	var in_scene := RegEx.create_from_string('(?m)^(?:%s) = "([^"]*)"' % "|".join(TEXT_PROPERTIES))
	var in_script := RegEx.create_from_string('\\btr(?:_n)?\\(\\s*"([^"]*)"')
	var wording := ProjectSettings.globalize_path("res://").path_join(WORDING)
	for path: String in project_files("res://") + PackedStringArray([wording]):
		var pattern := in_scene if path.ends_with(".tscn") else in_script
		for found: RegExMatch in pattern.search_all(FileAccess.get_file_as_string(path)):
			texts.append(found.get_string(1))
	return Array(texts).filter(func(text: String) -> bool: return text and not text.is_valid_int())
