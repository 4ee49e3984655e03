extends Node
## While this is in the tree, the game has a language whose texts are the English ones with their
## words drawn out. Godot's own pseudolocalization would also stretch numbers and names.

const Texts := preload("texts.gd")
const LOCALE := "vo"
const GROWTH := 0.4

var _catalog := Translation.new()


func _ready() -> void:
	var texts := Texts.new()
	add_child(texts)
	_catalog.locale = LOCALE
	_catalog.plural_rules_override = "nplurals=2; plural=(n != 1);"
	for text: String in texts.places:
		if text in texts.plurals:
			_catalog.add_plural_message(text, [stretched(text), stretched(texts.plurals[text])])
		else:
			_catalog.add_message(text, stretched(text))
	texts.free()
	TranslationServer.add_translation(_catalog)


func _exit_tree() -> void:
	TranslationServer.remove_translation(_catalog)


## Doubles letters, evenly, until the text is longer by [constant GROWTH].
static func stretched(text: String) -> String:
	var parts := RegEx.create_from_string("(?s)%.|\\{\\w+\\}|([A-Za-z])|.").search_all(text)
	var letters := parts.filter(func(part: RegExMatch) -> bool: return part.get_string(1) != "")
	var extra := ceili(text.length() * GROWTH)
	var result := ""
	var seen := 0
	for part: RegExMatch in parts:
		result += part.get_string()
		if part.get_string(1):
			var copies := (seen + 1) * extra / letters.size() - seen * extra / letters.size()
			result += part.get_string().to_lower().repeat(copies)
			seen += 1
	return result
