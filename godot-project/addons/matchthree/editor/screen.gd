@tool
extends HSplitContainer
## The Levels screen: the list and the palette beside the level that is being worked on.

## A trial of the level has been started.
signal launched

const M3Art := preload("board/art.gd")
const M3DiskNotice := preload("files/disk_notice.gd")
const M3LevelList := preload("files/level_list.gd")
const Native := preload("native.gd")
const M3Palette := preload("board/palette.gd")
const M3Shelf := preload("files/shelf.gd")
const Ticket := preload("trial/ticket.gd")
const Widgets := preload("widgets.gd")
const M3Workbench := preload("workbench.gd")
const WATCH_SECONDS := 1.0

var shelf: M3Shelf
var list: M3LevelList
var palette: M3Palette
var bench: M3Workbench
## The latest, while it is shown.
var complaint: AcceptDialog

var _catalog := Native.catalog()
var _notice: M3DiskNotice
var _desk := VBoxContainer.new()
var _welcome := CenterContainer.new()
var _title: Label
var _save: Button
var _revert: Button
var _trials: Array[Button] = []
var _is_launching := false
## Whether Godot has asked about the unsaved levels, and the designer has not gone on working.
var _was_asked := false


func _init(recovery_path: String) -> void:
	name = "Levels"
	size_flags_vertical = SIZE_EXPAND_FILL
	# Levels' names and tips are the designer's own words.
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	shelf = M3Shelf.new(recovery_path)
	var art := M3Art.new(_catalog)
	list = M3LevelList.new(shelf)
	palette = M3Palette.new(_catalog, art)
	bench = M3Workbench.new(shelf, _catalog, palette, art)
	bench.tools.take_keys_in(self)
	_notice = M3DiskNotice.new(shelf)
	_lay_out()
	shelf.changed.connect(_refresh)
	shelf.folder_changed.connect(list.rescan)
	# When "Save & Quit" fails, Godot asks again, and the reason must come on top of that.
	shelf.failed.connect(_complain, CONNECT_DEFERRED)
	bench.refreshed.connect(_refresh_trials)
	list.chosen.connect(open)
	list.new_wanted.connect(new_level)
	list.duplicate_wanted.connect(duplicate_level)
	visibility_changed.connect(_catch_up)


func _ready() -> void:
	var timer := Timer.new()
	timer.timeout.connect(_watch_disk)
	add_child(timer)
	timer.start(WATCH_SECONDS)
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_catch_up)
	EditorInterface.get_file_system_dock().files_moved.connect(shelf.follow_move)
	get_tree().root.tree_exiting.connect(quit)
	var last: String = _settings().get_project_metadata("matchthree", "level", "")
	if not shelf.current and Native.is_level(last):
		shelf.open(last)
	_refresh()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_was_asked = false


func _shortcut_input(event: InputEvent) -> void:
	var is_save := Widgets.shortcut(KEY_S, true).matches_event(event)
	if is_save and event.is_pressed() and is_visible_in_tree() and shelf.current:
		accept_event()
		# Text fields tell of this frame's keys at its end, and those must be saved too.
		save.call_deferred()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_catch_up()


func open(path: String) -> void:
	bench.flush()
	shelf.open(path)
	_settings().set_project_metadata("matchthree", "level", path)


func new_level() -> void:
	bench.flush()
	shelf.create(list.folder, _catalog.starter)


func duplicate_level() -> void:
	bench.flush()
	var title := Native.name_of(shelf.current.file)
	var renamed := Native.change(shelf.current.file, {"name": title + " copy"}) if title else {}
	shelf.create(list.folder, renamed.get("file", shelf.current.file))


func save() -> void:
	bench.flush()
	shelf.save([shelf.current])


## Godot asks for this before it runs any scene, but trying a level must not save it.
func save_all() -> void:
	if not _is_launching:
		bench.flush()
		shelf.save(shelf.unsaved())


## For the question that Godot asks before it quits.
func unsaved_paths() -> PackedStringArray:
	bench.flush()
	_was_asked = true
	return shelf.unsaved().map(func(document: M3Shelf.M3Document) -> String: return document.path)


## Runs the level as it is now, for the designer to play or else for the chosen bot.
func try_level(by_bot: bool) -> void:
	bench.flush()
	if not bench.is_playable():
		return
	var ticket := Ticket.make(bench.view.text, bench.rating.bot if by_bot else "")
	var error := Native.write(Ticket.PATH, ticket)
	if error:
		_complain(error)
		return
	_is_launching = true
	EditorInterface.play_custom_scene(
		get_script().resource_path.get_base_dir().path_join(Ticket.SCENE)
	)
	_is_launching = false
	launched.emit()


## After "Don't Save" for a scene, Godot quits without asking about levels. They are then kept.
func quit() -> void:
	if _was_asked:
		shelf.discard_unsaved()


## The plugin is going, as the editor quits or the library is reloaded.
func close() -> void:
	shelf.keep_unsaved()
	queue_free()


func _lay_out() -> void:
	var side := VSplitContainer.new()
	list.size_flags_vertical = SIZE_EXPAND_FILL
	side.add_child(list)
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_RESERVE
	scroll.size_flags_vertical = SIZE_EXPAND_FILL
	scroll.size_flags_stretch_ratio = 2
	scroll.add_child(palette)
	side.add_child(scroll)
	add_child(side)
	var main := MarginContainer.new()
	main.size_flags_horizontal = SIZE_EXPAND_FILL
	main.add_child(_desk)
	main.add_child(_welcome)
	add_child(main)
	_add_bar()
	_desk.add_child(_notice)
	_desk.add_child(bench)
	var greeting := VBoxContainer.new()
	_welcome.add_child(greeting)
	Widgets.label(greeting, "There are no levels in %s yet." % list.folder)
	Widgets.button(greeting, "Create a Level", "", new_level)


func _add_bar() -> void:
	var bar := Widgets.row(_desk)
	_save = Widgets.icon_button(bar, &"Save", "Save the level (Ctrl+S)", save)
	_save.text = "Save"
	_revert = Widgets.icon_button(bar, &"Reload", "Go back to the saved level", shelf.revert)
	_title = Widgets.label(bar, "")
	_title.size_flags_horizontal = SIZE_EXPAND_FILL
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_trials = [
		Widgets.icon_button(bar, &"Play", "Play the level as it is now", try_level.bind(false)),
		Widgets.icon_button(
			bar, &"GuiVisibilityVisible", "Watch the chosen bot play it", try_level.bind(true)
		),
	]
	_trials[0].text = "Play"
	_trials[1].text = "Watch"


func _refresh() -> void:
	var document := shelf.current
	_desk.visible = document != null
	_welcome.visible = document == null
	list.show_current()
	if not document:
		return
	_title.text = document.path.trim_prefix("res://") + ("(*)" if document.is_unsaved() else "")
	_save.disabled = not (document.is_unsaved() or document.read_error)
	_revert.disabled = not document.is_unsaved()
	_notice.refresh()
	bench.refresh()


func _refresh_trials() -> void:
	for button: Button in _trials:
		button.disabled = not bench.is_playable()


func _catch_up() -> void:
	if not is_visible_in_tree():
		return
	list.rescan()
	if not shelf.current and list.first_path():
		shelf.open(list.first_path())
	shelf.look_at_disk()


func _watch_disk() -> void:
	shelf.keep_unsaved()
	if is_visible_in_tree():
		shelf.look_at_disk()


func _complain(message: String) -> void:
	if not is_instance_valid(complaint) or not complaint.visible:
		complaint = AcceptDialog.new()
		complaint.title = "Level Editor"
		complaint.dialog_autowrap = true
		complaint.dialog_text = message
		EditorInterface.popup_dialog_centered(complaint, Vector2(Widgets.scaled(440), 0))
		complaint.visibility_changed.connect(complaint.queue_free)
	elif message not in complaint.dialog_text:
		complaint.dialog_text += "\n" + message


func _settings() -> EditorSettings:
	return EditorInterface.get_editor_settings()
