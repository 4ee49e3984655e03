@tool
extends EditorScript
## Renders the logo as the boot splash, which Godot accepts only as a PNG. Open it in the script
## editor, and choose File > Run.


func _run() -> void:
	var image := Image.new()
	var error := image.load_svg_from_string(FileAccess.get_file_as_string("res://art/logo.svg"))
	if error == OK:
		error = image.save_png("res://art/splash.png")
	print("art/splash.png: ", error_string(error))
