# gdlint: disable=max-public-methods
class_name Platform
extends RefCounted
## All that the game asks of the system it runs on. [WebPlatform] is that of a browser.

## A browser's Back.
@warning_ignore("unused_signal")
signal back_pressed
## A browser has given the whole screen, refused it or taken it away.
@warning_ignore("unused_signal")
signal full_screen_changed

## A new window takes this much of the screen's usable height.
const WINDOW_SHARE := 0.86


func has_feature(feature: String) -> bool:
	return OS.has_feature(feature)


func is_handheld() -> bool:
	return has_feature("mobile") or has_feature("web_android") or has_feature("web_ios")


## A page cannot close its tab, and iOS apps may not end themselves.
func can_quit() -> bool:
	return not (has_feature("web") or has_feature("ios"))


func quit(exit_code: int) -> void:
	(Engine.get_main_loop() as SceneTree).quit(exit_code)


## Back was pressed, and the game has nothing to go back to.
func back_out() -> void:
	if can_quit():
		quit(0)


func arguments() -> PackedStringArray:
	return OS.get_cmdline_user_args()


func language() -> String:
	return OS.get_locale()


## The local date, such as 2026-04-14.
func today() -> String:
	return Time.get_date_string_from_system()


## On the Web only.
func download(text: String, file_name: String) -> void:
	JavaScriptBridge.download_buffer(text.to_utf8_buffer(), file_name, "application/octet-stream")


## Asks for a file to read or, given a [param new_name], where to write one. Returns its path, or
## "" if the player gave up. A page can only read.
func choose_file(title: String, new_name := "") -> String:
	var picker := FilePicker.new()
	(Engine.get_main_loop() as SceneTree).root.add_child(picker)
	var path: String = await picker.ask(title, new_name)
	picker.queue_free()
	return path


func copy_text(text: String) -> void:
	DisplayServer.clipboard_set(text)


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


## Browsers on iOS have no way to.
func can_vibrate() -> bool:
	return has_feature("mobile") or has_feature("web_android")


func vibrate(milliseconds: int, strength: float) -> void:
	Input.vibrate_handheld(milliseconds, strength)


## Apps on handhelds always fill the screen.
func can_go_full_screen() -> bool:
	return not has_feature("mobile")


func is_full_screen(window: Window) -> bool:
	return window.mode in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]


func set_full_screen(window: Window, full: bool) -> void:
	if full != is_full_screen(window):
		window.mode = Window.MODE_FULLSCREEN if full else Window.MODE_WINDOWED


## Takes the whole screen unasked, as soon as the system allows that.
func restore_full_screen(window: Window) -> void:
	set_full_screen(window, true)


func prefers_reduced_motion() -> bool:
	return DisplayServer.accessibility_should_reduce_animation() == 1


## Whether frames may be left out while nothing changes. Godot's Android loop would then show
## buffers that it has not drawn, which flickers: https://github.com/godotengine/godot/issues/85190
func can_skip_frames() -> bool:
	return not has_feature("mobile")


## Has frames drawn only when something has changed, and sizes a desktop's window for its screen,
## unless `--resolution`, the editor or a movie has decided that.
func open_window(window: Window) -> void:
	OS.low_processor_usage_mode = can_skip_frames()
	var is_decided := window.size != window.content_scale_size or Engine.is_embedded_in_editor()
	if has_feature("pc") and not (is_decided or has_feature("movie")):
		var usable := DisplayServer.screen_get_usable_rect(window.current_screen)
		if usable.has_area() and window.mode == Window.MODE_WINDOWED:
			var place := window_rect(usable, window.content_scale_size)
			window.size = place.size
			window.position = place.position


## As large as suits the [param usable] part of a screen, in the given [param shape], centered.
static func window_rect(usable: Rect2i, shape: Vector2i) -> Rect2i:
	var room := Vector2(usable.size) * WINDOW_SHARE / Vector2(shape)
	var extent := Vector2i((shape * minf(room.x, room.y)).round())
	return Rect2i(usable.position + Vector2i((usable.size - extent) / 2.0), extent)
