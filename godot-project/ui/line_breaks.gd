class_name LineBreaks
## Marks where Chinese and Japanese may be broken into lines. The Web's small text server breaks at
## spaces alone, and in a line without one at any character, even before a period.

const LANGUAGES: PackedStringArray = ["ja", "zh"]
const MAY_BREAK := "\u200b"
const FIXED_SPACE := "\u00a0"
const BEGINS_NO_LINE := "，。、；：！？）”’》」』】…・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
const FIRST_KANA := 0x3041
const FIRST_KATAKANA := 0x30a1
const LAST_KANA := 0x30ff
const FIRST_HAN := 0x3400
const LAST_HAN := 0x9fff


## Marks a translation, if the text server needs it.
static func prepare(catalog: Translation) -> void:
	if _are_needed():
		mark_all(catalog)


static func mark_all(catalog: Translation) -> void:
	# Adding a message drops its plurals, which these languages do not have.
	if catalog.locale.get_slice("_", 0) not in LANGUAGES:
		return
	for text: String in catalog.get_message_list():
		catalog.add_message(text, marked(catalog.get_message(text)))


## For a text that comes from no translation.
static func fitted(text: String) -> String:
	return marked(text) if _are_needed() else text


## A number or a Latin letter stays with the word that follows it.
static func marked(text: String) -> String:
	var result := ""
	for index: int in text.length():
		var here := text[index]
		var next := text.substr(index + 1, 1)
		result += FIXED_SPACE if here == " " and _is_han(next) else here
		if _may_part(here, next):
			result += MAY_BREAK
	return result


static func _are_needed() -> bool:
	var server := TextServerManager.get_primary_interface()
	return not server.has_feature(TextServer.FEATURE_BREAK_ITERATORS)


static func _may_part(before: String, after: String) -> bool:
	if _is_katakana(before) and _is_katakana(after):
		return false
	var may_end := _is_han(before) or _is_within(before, FIRST_KANA, LAST_KANA)
	may_end = may_end or before in BEGINS_NO_LINE
	return may_end and after != "" and after not in BEGINS_NO_LINE + MAY_BREAK + " \n"


static func _is_han(letter: String) -> bool:
	return _is_within(letter, FIRST_HAN, LAST_HAN)


## A run of these is one word.
static func _is_katakana(letter: String) -> bool:
	return _is_within(letter, FIRST_KATAKANA, LAST_KANA)


static func _is_within(letter: String, first: int, last: int) -> bool:
	return letter != "" and letter.unicode_at(0) >= first and letter.unicode_at(0) <= last
