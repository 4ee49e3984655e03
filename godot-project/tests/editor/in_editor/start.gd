@tool
extends Node
## Runs this folder's tests inside the editor. `cargo xtask test editor` makes it an autoload of a
## scratch project that has only the addon.

const ATLAS := "res://addons/matchthree/skin/pieces.svg"
## Loaded late: if this script named it, both would fail to compile, and nothing would quit.
const RUNNER := "res://tests/editor/in_editor/editor_runner.gd"


func _ready() -> void:
	# A toast stays for five seconds, over the buttons of whichever test comes next.
	EditorInterface.get_editor_toaster().mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_DISABLED
	get_tree().node_added.connect(_shape_on_main_thread)
	get_tree().root.find_children("", "RichTextLabel", true, false).map(_shape_on_main_thread)
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	while files.is_scanning() or not ResourceLoader.exists(ATLAS):
		await get_tree().process_frame
	await get_tree().create_timer(1).timeout
	var runner := load(RUNNER) as GDScript
	if runner == null or not runner.can_instantiate():
		printerr(
			"The tests' runner does not compile. Does it need a file that xtask does not copy?"
		)
		get_tree().quit(1)
		return
	add_child(runner.new())


## In Godot 4.6 the thread that shapes a help page or the log writes to the scene tree's
## accessibility queue without a lock, and now and then crashes the editor.
func _shape_on_main_thread(node: Node) -> void:
	if node is RichTextLabel:
		node.threaded = false
