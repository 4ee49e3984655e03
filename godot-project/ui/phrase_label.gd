class_name PhraseLabel
extends Label
## A label with a number in its text, which follows the language as plain labels do.

## English, with one `%d`.
@export var phrase := "%d"

var number := 0:
	set(value):
		number = value
		_rewrite()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_rewrite()


func _rewrite() -> void:
	text = tr(phrase) % number
