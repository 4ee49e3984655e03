class_name LineBreaks
## Marks where Chinese may be broken into lines. The Web's small text server breaks at spaces
## alone, and in a line without one at any character, even before a period.

const MAY_BREAK := "\u200b"
const FIXED_SPACE := "\u00a0"
const BEGINS_NO_LINE := "，。、；：！？）”’》」】…"
const FIRST_HAN := 0x3400
const LAST_HAN := 0x9fff


## Marks all translations, if the text server needs it.
static func install() -> void:
	if _are_needed():
		TranslationServer.get_translations().map(mark_all)


static func mark_all(catalog: Translation) -> void:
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
	var may_end := _is_han(before) or before in BEGINS_NO_LINE
	return may_end and after != "" and after not in BEGINS_NO_LINE + MAY_BREAK + " \n"


static func _is_han(letter: String) -> bool:
	return letter != "" and letter.unicode_at(0) >= FIRST_HAN and letter.unicode_at(0) <= LAST_HAN
