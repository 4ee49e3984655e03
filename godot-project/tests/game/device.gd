extends Platform
## A system of the test's choosing, which notes a request to quit instead of ending the run.

var features: PackedStringArray = []
var given_arguments: PackedStringArray = []
var system_language := "en"
## Window pixels covered at the top and at the bottom.
var notch := Vector2.ZERO
var pointer_shown := true
var date := "2026-04-14"
## The text of each file, by its name.
var downloads := {}
## What the player answers when asked for a file.
var chosen_file := ""
var clipboard := ""
var exit_codes: Array[int] = []
## The milliseconds of each.
var vibrations: Array[int] = []
var full_screen := false
var asks_for_less_motion := false


func has_feature(feature: String) -> bool:
	return feature in features


func quit(exit_code: int) -> void:
	exit_codes.append(exit_code)


func arguments() -> PackedStringArray:
	return given_arguments


func language() -> String:
	return system_language


func today() -> String:
	return date


func download(text: String, file_name: String) -> void:
	downloads[file_name] = text


func choose_file(_title: String, _new_name := "") -> String:
	await Engine.get_main_loop().process_frame
	return chosen_file


func copy_text(text: String) -> void:
	clipboard = text


func safe_area(window: Window) -> Rect2:
	return Rect2(Vector2.ZERO, window.size).grow_individual(0.0, -notch.x, 0.0, -notch.y)


func show_pointer(shown: bool) -> void:
	pointer_shown = shown


func vibrate(milliseconds: int, _strength: float) -> void:
	vibrations.append(milliseconds)


func is_full_screen(_window: Window) -> bool:
	return full_screen


func set_full_screen(_window: Window, full: bool) -> void:
	full_screen = full


func prefers_reduced_motion() -> bool:
	return asks_for_less_motion
