@tool
extends "res://tests/runner.gd"
## The tests' runner, without the game's globals, which the editor does not have.


func _reset_globals() -> void:
	get_window().size = Vector2i(1366, 768)
