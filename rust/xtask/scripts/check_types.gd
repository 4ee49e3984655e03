extends SceneTree
## Compiles the scripts named after `--`, addons too, with untyped declarations as errors.

const WARNINGS := "debug/gdscript/warnings/"
const AS_ERROR := 2


func _initialize() -> void:
	ProjectSettings.set_setting(WARNINGS + "enable", true)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", AS_ERROR)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	# The compiler hears of new settings at the end of the frame.
	await process_frame
	await process_frame
	if _accepts_an_untyped_script():
		push_error("this Godot does not refuse untyped declarations, so nothing was checked")
		quit(1)
		return
	var failures := 0
	var paths := OS.get_cmdline_user_args()
	for path: String in paths:
		var script: GDScript = load(path)
		# A script that was loaded at start-up has only met the project's own settings.
		if script == null or script.reload(true) != OK:
			failures += 1
	print("%d of %d scripts compile" % [paths.size() - failures, paths.size()])
	quit(1 if failures > 0 else 0)


func _accepts_an_untyped_script() -> bool:
	var script := GDScript.new()
	script.source_code = "var untyped = 1\n"
	Engine.print_error_messages = false
	var error := script.reload()
	Engine.print_error_messages = true
	return error == OK
