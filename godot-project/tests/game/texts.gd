extends Node
## Finds every English text that a player can meet, and writes them as a gettext template.

const TEMPLATE := "res://locale/matchthree.pot"
const HEADER := """# The texts of MatchThree. `cargo xtask translations` writes this file.
msgid ""
msgstr ""
"Project-Id-Version: MatchThree\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"""
const QUOTED := '"((?:[^"\\\\]|\\\\.)*)"'
const IN_SCENE := (
	"(?m)^(?:text|phrase|accessibility_name|tooltip_text|placeholder_text) = " + QUOTED
)
const IN_SCRIPT := "\\btr(?:_n)?\\(\\s*" + QUOTED + "(?:,\\s*" + QUOTED + ")?"
## A step of a tutorial, or an element's help.
const IN_LEVEL := "(?:text|help) = " + QUOTED
## The name of a chapter or a building.
const IN_RESOURCE := "(?m)^title = " + QUOTED
const NOT_THE_GAMES: PackedStringArray = ["addons", "android", "examples", "tests"]
## Its `tr` calls word what an element does.
const WORDING := "../rust/extension/src/swap/wording.rs"
## What GameBoard translates, beside its skin's praise.
const BOARD_TEXTS: PackedStringArray = ["No moves. Shuffling!", "Shuffle!", "Bonus!"]
## What it and OrbBoard tell a screen reader.
const BOARD_WORDS := (
	"Board,red,orange,yellow,green,blue,purple,teal,white,row clearer,column clearer,bomb,rainbow,"
	+ "propeller,acorn,crate,moss,ice,vine,countdown,empty,picked up,fire,wood,water,light,dark,heart"
)
## For translators.
const NOTES := {
	"English": "Not a translation: the name of your language, as its speakers write it.",
	"Build": "A verb, on a small button: spend stars on buildings.",
	"%s %s": "Two sentences, one after the other.",
	"moves": "A verb, as in: After each move, it moves.",
	"Turn": "A verb: rotate the falling piece.",
	"Sun": "Sunday, at the top of a calendar. The other days follow.",
	"{month} {year}": "The title of a calendar, such as April 2026.",
	"Hard": "Of a level: difficult.",
	"Hold": "Keep the falling piece for later.",
}

## The files that hold each text.
var places: Dictionary[String, Array] = {}
## By their singulars.
var plurals: Dictionary[String, String] = {}


func _ready() -> void:
	_note("app/languages.gd", [Languages.OWN_NAME])
	_search_folder("")
	_search(WORDING)
	var skin: BoardSkin = load("res://addons/matchthree/skin/default_skin.tres")
	_note(
		"addons/matchthree", BOARD_TEXTS + BOARD_WORDS.split(",") + PackedStringArray(skin.praise)
	)
	_note("swap/boosters/boosters.gd", Boosters.NAMES.values())
	_search_levels()


func template() -> String:
	var lines: PackedStringArray = [HEADER]
	for text: String in places:
		if text in NOTES:
			lines.append("#. " + NOTES[text])
		lines.append("#: " + " ".join(places[text]))
		lines.append('msgid "%s"' % text.json_escape())
		if text in plurals:
			lines.append('msgid_plural "%s"' % plurals[text].json_escape())
		lines.append('msgstr[0] ""\nmsgstr[1] ""\n' if text in plurals else 'msgstr ""\n')
	return "\n".join(lines)


func _search_folder(folder: String) -> void:
	for file: String in DirAccess.get_files_at("res://" + folder):
		if file.get_extension() in ["gd", "tscn", "tres", "html"] or folder == "levels":
			_search(folder.path_join(file))
	for child: String in DirAccess.get_directories_at("res://" + folder):
		if child not in NOT_THE_GAMES:
			_search_folder(folder.path_join(child))


func _search(file: String) -> void:
	var patterns := {"tscn": IN_SCENE, "tres": IN_RESOURCE, "toml": IN_LEVEL}
	var pattern := RegEx.create_from_string(patterns.get(file.get_extension(), IN_SCRIPT))
	var path := ProjectSettings.globalize_path("res://").path_join(file)
	assert(FileAccess.file_exists(path), file + " is gone")
	for found: RegExMatch in pattern.search_all(FileAccess.get_file_as_string(path)):
		var text := found.get_string(1).c_unescape()
		_note(file, [text])
		if found.get_string().begins_with("tr_n"):
			plurals[text] = found.get_string(2).c_unescape()


func _search_levels() -> void:
	var campaign := GameManager.new()
	add_child(campaign)
	for number: int in campaign.get_levels():
		_note_level("levels/%03d.toml" % number, campaign.get_level_info(number))
	for element: Dictionary in BoardSkin.new().get_elements(campaign.levels_dir):
		_note("levels/elements.toml", [element.name.replace("_", " ")])
	for chapter: Dictionary in campaign.get_chapters():
		_note("levels", [chapter.title])
	var battle := OrbBattle.new()
	var ladder := OrbProgress.new(null)
	for number: int in range(1, ladder.count() + 1):
		battle.start_from_file(ladder.path_of(number))
		_note_level(ladder.path_of(number), battle.get_stage_info())
	var well := BlockWell.new()
	add_child(well)
	var stages := BlockStages.new(null)
	for number: int in range(1, stages.count() + 1):
		well.start_stage(stages.path_of(number), 1)
		_note_level(stages.path_of(number), well.get_info())


func _note_level(path: String, info: Dictionary) -> void:
	_note(path.trim_prefix("res://"), [info.name, info.tip])


func _note(file: String, texts: Array) -> void:
	for text: String in texts:
		if text and not text.is_valid_int() and file not in places.get_or_add(text, []):
			places[text].append(file)
