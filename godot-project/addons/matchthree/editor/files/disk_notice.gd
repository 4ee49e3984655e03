@tool
extends PanelContainer
## Says when a level's file was changed or removed by another program, and offers what to do.

const M3Shelf := preload("shelf.gd")
const Widgets := preload("../widgets.gd")

var _shelf: M3Shelf
var _message := Widgets.note()
var _choices := HFlowContainer.new()


func _init(shelf: M3Shelf) -> void:
	_shelf = shelf
	var column := VBoxContainer.new()
	add_child(column)
	Widgets.tint(_message, &"warning_color")
	column.add_child(_message)
	column.add_child(_choices)
	Widgets.button(_choices, "Load from Disk", "Undo brings your version back.", shelf.revert)
	Widgets.button(_choices, "Keep Mine", "Saving then replaces the file.", _keep_mine)


func refresh() -> void:
	var document := _shelf.current
	visible = document and (document.is_outdated() or document.read_error)
	if not visible:
		return
	_choices.visible = document.is_outdated()
	if document.is_outdated():
		_message.text = "The file was changed on disk, and you have unsaved changes."
	elif FileAccess.file_exists(document.path):
		_message.text = document.read_error
	else:
		_message.text = "The file is no longer on disk. Saving writes it again."


func _keep_mine() -> void:
	_shelf.current.accept_disk()
