class_name ReplayMenu
extends Node
## The way through the list of saved replays.

signal watch_requested(path: String)

const REPLAYS_POPUP := preload("replays_popup.tscn")
const DELETE_POPUP := preload("delete_popup.tscn")

@export var keeper: ReplayKeeper
@export var popups: PopupStack


func open() -> void:
	var list := popups.open_over(REPLAYS_POPUP) as ReplaysPopup
	list.present(keeper.paths())
	list.watch_pressed.connect(watch_requested.emit)
	list.copy_pressed.connect(keeper.copy)
	list.delete_pressed.connect(_ask_to_delete.bind(list))


func _ask_to_delete(path: String, list: ReplaysPopup) -> void:
	(popups.open_over(DELETE_POPUP) as QuestionPopup).confirmed.connect(_delete.bind(path, list))


func _delete(path: String, list: ReplaysPopup) -> void:
	keeper.delete(path)
	list.present(keeper.paths())
	popups.close_top()
