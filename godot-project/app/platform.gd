class_name Platform
extends RefCounted
## All that the game asks of the system it runs on.


func has_feature(feature: String) -> bool:
	return OS.has_feature(feature)


func is_handheld() -> bool:
	return has_feature("mobile") or has_feature("web_android") or has_feature("web_ios")


## A page cannot close its tab, and iOS apps may not end themselves.
func can_quit() -> bool:
	return not (has_feature("web") or has_feature("ios"))


func quit(exit_code: int) -> void:
	(Engine.get_main_loop() as SceneTree).quit(exit_code)


func arguments() -> PackedStringArray:
	var given := OS.get_cmdline_user_args()
	if has_feature("web"):
		given += Flags.arguments_from_query(JavaScriptBridge.get_interface("location").search)
	return given


func language() -> String:
	return OS.get_locale_language()


## The local date, such as 2026-04-14.
func today() -> String:
	return Time.get_date_string_from_system()


## On the Web only.
func download(text: String, file_name: String) -> void:
	JavaScriptBridge.download_buffer(text.to_utf8_buffer(), file_name, "application/toml")


## Godot moves to the project's folder, but people mean the one in which they typed the command.
func resolve_path(path: String) -> String:
	var typed_in := OS.get_environment("PWD")
	var is_there := path.is_relative_path() and FileAccess.file_exists(typed_in.path_join(path))
	return typed_in.path_join(path) if typed_in and is_there else path


## The part of [param window] that no notch or system bar covers, in its pixels.
func safe_area(window: Window) -> Rect2:
	if not has_feature("mobile"):
		return Rect2(Vector2.ZERO, window.size)
	var on_screen := DisplayServer.get_display_safe_area()
	return Rect2(on_screen.position - window.position, on_screen.size)


func show_pointer(shown: bool) -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE if shown else Input.MOUSE_MODE_HIDDEN
