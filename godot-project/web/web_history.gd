class_name WebHistory
extends WebNode
## Catches the browser's Back, by keeping the page on a second entry in the history.

signal back_pressed

const MARK := "matchthree"

var _is_leaving := false


func _ready() -> void:
	# Browsers skip an entry that was added without a gesture.
	for gesture: String in ["pointerup", "keydown"]:
		listen(page, gesture, _add_entry.unbind(1))
	listen(page, "popstate", _on_moved.unbind(1))


## In answer to [signal back_pressed], lets that press leave the page.
func let_go() -> void:
	_is_leaving = true


func _add_entry() -> void:
	if not _is_on_entry():
		page.history.pushState(MARK, "")


func _on_moved() -> void:
	if not _is_on_entry():
		_is_leaving = false
		back_pressed.emit()
		page.history.go(-1 if _is_leaving else 1)


func _is_on_entry() -> bool:
	return is_same(page.history.state, MARK)
