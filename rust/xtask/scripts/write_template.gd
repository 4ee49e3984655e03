extends SceneTree
## Writes the gettext template of the game's texts.

const Texts := preload("res://tests/game/texts.gd")


func _initialize() -> void:
	var texts := Texts.new()
	root.add_child(texts)
	await process_frame
	var file := FileAccess.open(Texts.TEMPLATE, FileAccess.WRITE)
	if file == null or not file.store_string(texts.template()):
		push_error("cannot write " + Texts.TEMPLATE)
	quit()
