@tool
extends Node
## Runs this folder's tests inside the editor. `cargo xtask test editor` makes it an autoload of a
## scratch project that has only the addon.

const ATLAS := "res://addons/matchthree/skin/pieces.svg"


class Runner:
	extends "res://tests/runner.gd"

	func _reset_globals() -> void:
		get_window().size = Vector2i(1366, 768)


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	while files.is_scanning() or not ResourceLoader.exists(ATLAS):
		await get_tree().process_frame
	await get_tree().create_timer(1).timeout
	add_child(Runner.new())
