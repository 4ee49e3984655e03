class_name WebPlatform
extends Platform
## A browser as the game's system.

var _history := WebHistory.new()
var _full_screen := WebFullScreen.new()


func open_window(window: Window) -> void:
	super(window)
	_history.back_pressed.connect(back_pressed.emit)
	_full_screen.changed.connect(full_screen_changed.emit)
	for part: WebNode in [_history, _full_screen, WebKeys.new(), WebFonts.new()]:
		window.add_child.call_deferred(part)
	window.get_tree().node_added.connect(_cover_field)


func back_out() -> void:
	_history.let_go()


func arguments() -> PackedStringArray:
	return super() + Flags.arguments_from_query(JavaScriptBridge.get_interface("location").search)


func choose_file(_title: String, _new_name := "") -> String:
	var upload := WebUpload.new()
	_history.add_sibling(upload)
	var path: String = await upload.ask()
	upload.queue_free()
	return path


func can_go_full_screen() -> bool:
	return _full_screen.is_allowed()


func is_full_screen(_window: Window) -> bool:
	return _full_screen.is_on()


func set_full_screen(_window: Window, full: bool) -> void:
	_full_screen.switch(full)


func restore_full_screen(_window: Window) -> void:
	_full_screen.waits_for_tap = true


func prefers_reduced_motion() -> bool:
	var page := JavaScriptBridge.get_interface("window")
	return page.matchMedia("(prefers-reduced-motion: reduce)").matches


func _cover_field(node: Node) -> void:
	if node is LineEdit or node is TextEdit:
		node.add_child.call_deferred(WebField.new())
