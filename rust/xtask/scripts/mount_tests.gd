extends Node
## The main scene of an export that is being checked. It packs the folder `mounted` beside the
## program, adds that to `res://`, and starts the test runner. So no test need ship with the game.

const RUNNER := "res://tests/runner.tscn"


func _ready() -> void:
	var folder := OS.get_executable_path().get_base_dir().path_join("mounted")
	var packer := PCKPacker.new()
	packer.pck_start(folder + ".pck")
	_add(packer, folder, "res://")
	if packer.flush() != OK or not ProjectSettings.load_resource_pack(folder + ".pck"):
		printerr("Cannot add the tests to the game.")
		get_tree().quit(1)
		return
	# The runner is about to move user:// elsewhere.
	Engine.set_meta(&"exports_save", ProjectSettings.globalize_path("user://match3_save.cfg"))
	get_tree().change_scene_to_file.call_deferred(RUNNER)


func _add(packer: PCKPacker, from: String, to: String) -> void:
	var folder := DirAccess.open(from)
	folder.include_hidden = true
	for file: String in folder.get_files():
		packer.add_file(to.path_join(file), from.path_join(file))
	for child: String in folder.get_directories():
		_add(packer, from.path_join(child), to.path_join(child))
