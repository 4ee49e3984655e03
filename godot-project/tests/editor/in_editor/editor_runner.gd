@tool
extends "res://tests/runner.gd"
## The tests' runner, without the game's globals, which the editor does not have.


func _reset_globals() -> void:
	get_window().size = Vector2i(1366, 768)


## While the editor scans the files, it keeps the nodes of a progress bar outside the tree.
func _call_test(test: TestCase, method: String, outcome: Dictionary) -> void:
	await super(test, method, {})
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	outcome.ended = true
