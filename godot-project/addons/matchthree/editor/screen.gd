@tool
extends HSplitContainer
## The Levels screen: the list and the palette beside the level that is being worked on.

## A trial of the level has been started.
signal launched

const M3CampaignPage := preload("campaign/campaign_page.gd")
const M3DiskNotice := preload("files/disk_notice.gd")
const M3ElementPage := preload("element/element_page.gd")
const M3FolderEdits := preload("files/folder_edits.gd")
const M3Keys := preload("keys.gd")
const M3LevelList := preload("files/level_list.gd")
const Native := preload("native.gd")
const M3Palette := preload("board/palette.gd")
const M3Roster := preload("files/roster.gd")
const M3Shelf := preload("files/shelf.gd")
const M3SuggestPage := preload("suggest/suggest_page.gd")
const Ticket := preload("trial/ticket.gd")
const Widgets := preload("widgets.gd")
const M3Workbench := preload("workbench.gd")
const WATCH_SECONDS := 1.0
## Beside the file of unsaved levels.
const RATINGS_FILE := "matchthree_ratings"

var shelf: M3Shelf
var roster: M3Roster
var edits: M3FolderEdits
var list: M3LevelList
var palette: M3Palette
var bench: M3Workbench
var campaign: M3CampaignPage
var suggestions: M3SuggestPage
## While an element is being defined, in place of all else.
var page: M3ElementPage
## The latest, while it is shown.
var complaint: AcceptDialog

var _catalog := Native.catalog()
var _notice: M3DiskNotice
var _side := VSplitContainer.new()
var _main := MarginContainer.new()
var _desk := VBoxContainer.new()
var _welcome := CenterContainer.new()
var _title: Label
var _save: Button
var _revert: Button
## The page that the suggestions were asked for on, if any.
var _suggested_from: Control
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
	roster = M3Roster.new(shelf)
	edits = M3FolderEdits.new(shelf, roster)
	list = M3LevelList.new(shelf, roster, edits)
	palette = M3Palette.new(_catalog)
	bench = M3Workbench.new(shelf, _catalog, palette)
	bench.tools.take_keys_in(self)
	_notice = M3DiskNotice.new(shelf)
	_lay_out()
	_add_pages(recovery_path.get_base_dir().path_join(RATINGS_FILE))
	shelf.changed.connect(_refresh)
	roster.changed.connect(_show_title)
	shelf.library_changed.connect(roster.rescan)
	shelf.library_changed.connect(_refresh)
	# When "Save & Quit" fails, Godot asks again, and the reason must come on top of that.
	shelf.failed.connect(_complain, CONNECT_DEFERRED)
	bench.refreshed.connect(_refresh_trials)
	list.chosen.connect(open)
	list.new_wanted.connect(new_level)
	list.duplicate_wanted.connect(duplicate_level)
	palette.new_wanted.connect(edit_element.bind(""))
	palette.edit_wanted.connect(edit_element)
	visibility_changed.connect(_catch_up)
	visibility_changed.connect(_take_focus, CONNECT_DEFERRED)
	var keys := M3Keys.new(self)
	# Text fields tell of this frame's keys at its end, and those must be saved too.
	keys.save_wanted.connect(save, CONNECT_DEFERRED)
	keys.undo_wanted.connect(_step.bind(&"undo"))
	keys.redo_wanted.connect(_step.bind(&"redo"))
	add_child(keys)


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


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_catch_up()
	elif what == NOTIFICATION_PREDELETE:
		shelf.free_histories()


func open(path: String) -> void:
	bench.flush()
	if not page:
		_turn_to(null)
	shelf.open(path)
	_settings().set_project_metadata("matchthree", "level", path)


func new_level() -> void:
	bench.flush()
	edits.create([_catalog.starter])


func duplicate_level() -> void:
	bench.flush()
	edits.create([edits.draft_of(shelf.current.file)])


## With no [param element], a new one.
func edit_element(element: String) -> void:
	bench.flush()
	page = M3ElementPage.new(shelf, _catalog, bench.brushes, element)
	page.closed.connect(_close_page)
	_turn_to(page)
	add_child(page)


func save() -> void:
	if page:
		page.save()
	elif shelf.current:
		bench.flush()
		shelf.save([shelf.current])


## Godot asks for this before it runs any scene, but trying a level must not save it. A level whose
## file is gone is written again only if the designer was asked.
func save_all() -> void:
	var is_wanted := func(document: M3Shelf.M3Document) -> bool:
		return _was_asked or FileAccess.file_exists(document.path)
	if not _is_launching:
		bench.flush()
		shelf.save(shelf.unsaved().filter(is_wanted))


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
	var bot := bench.rating.bot if by_bot else ""
	var ticket := Ticket.make(
		shelf.current.file, shelf.library.folder, bot, bench.rating.chosen().seeds
	)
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
	if page:
		# Its board runs the library's code, so it cannot wait for the end of the frame.
		page.free()
	queue_free()


func _lay_out() -> void:
	list.size_flags_vertical = SIZE_EXPAND_FILL
	_side.add_child(list)
	palette.size_flags_vertical = SIZE_EXPAND_FILL
	palette.size_flags_stretch_ratio = 3
	_side.add_child(palette)
	add_child(_side)
	_main.size_flags_horizontal = SIZE_EXPAND_FILL
	_main.add_child(_desk)
	_main.add_child(_welcome)
	add_child(_main)
	_add_bar()
	_desk.add_child(_notice)
	_desk.add_child(bench)
	var greeting := VBoxContainer.new()
	_welcome.add_child(greeting)
	Widgets.label(greeting, "There are no levels in %s yet." % roster.folder)
	Widgets.button(greeting, "Create a Level", "", new_level)
	Widgets.button(greeting, "Generate a Chapter…", "", _show_suggestions.bind(true))


func _add_pages(ratings_path: String) -> void:
	campaign = M3CampaignPage.new(roster, edits, _catalog, ratings_path)
	suggestions = M3SuggestPage.new(shelf, edits, _catalog)
	for sheet: Control in [campaign, suggestions]:
		sheet.hide()
		add_child(sheet)
	campaign.closed.connect(_turn_to.bind(null))
	campaign.level_chosen.connect(open)
	campaign.chapter_wanted.connect(_show_suggestions.bind(true))
	campaign.failed.connect(_complain, CONNECT_DEFERRED)
	suggestions.closed.connect(func() -> void: _turn_to(_suggested_from))
	suggestions.added.connect(_show_campaign)


## Shows [param sheet] in place of all else, or with none the open level.
func _turn_to(sheet: Control) -> void:
	bench.flush()
	shelf.is_in_campaign = sheet == campaign
	_side.visible = sheet == null
	_main.visible = sheet == null
	campaign.visible = sheet == campaign
	suggestions.visible = sheet == suggestions
	_take_focus()


## With so many levels selected, from the open one on.
func _show_campaign(selected: int) -> void:
	_turn_to(campaign)
	var first := roster.find(shelf.current.path) if shelf.current else null
	if first:
		campaign.select.call_deferred(roster.entries.slice(first.place, first.place + selected))


func _show_suggestions(is_for_chapter: bool) -> void:
	_suggested_from = campaign if campaign.visible else null
	_turn_to(suggestions)
	suggestions.begin(is_for_chapter, bench.selection.cells())


func _add_bar() -> void:
	var bar := Widgets.row(_desk)
	var tooltip := "All levels, their chapters and their difficulty curve"
	Widgets.icon_button(bar, &"Curve", tooltip, _show_campaign.bind(1)).text = "Campaign"
	_save = Widgets.icon_button(bar, &"Save", "Save the level (Ctrl+S)", save)
	_save.text = "Save"
	_revert = Widgets.icon_button(bar, &"Reload", "Go back to the saved level", shelf.revert)
	_title = Widgets.label(bar, "")
	_title.size_flags_horizontal = SIZE_EXPAND_FILL
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	tooltip = "Have the generator suggest new levels, or variations on this one"
	var suggest := _show_suggestions.bind(false)
	Widgets.icon_button(bar, &"RandomNumberGenerator", tooltip, suggest).text = "Suggest"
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
	palette.visible = document != null
	_welcome.visible = document == null
	roster.follow_current()
	if not document:
		return
	_save.disabled = not (document.is_unsaved() or document.read_error)
	_revert.disabled = not document.is_unsaved()
	_notice.refresh()
	bench.refresh()


func _show_title() -> void:
	var document := shelf.current
	if not document:
		return
	_title.text = document.path.trim_prefix("res://") + ("(*)" if document.is_unsaved() else "")
	if roster.find(document.path) and roster.find(document.path).glance.is_draft:
		_title.text += "  (a draft: players do not get it)"


func _close_page(element: String) -> void:
	page.hide()
	page.queue_free()
	page = null
	_turn_to(null)
	palette.choose({"id": "elements." + element})


## So that the next key is not for the dock that had the focus.
func _take_focus() -> void:
	if bench.board_view.is_visible_in_tree():
		bench.board_view.grab_focus()
	elif campaign.is_visible_in_tree():
		campaign.table.grab_focus()


func _step(way: StringName) -> void:
	if not page and not suggestions.visible:
		bench.flush()
		shelf.history.call(way)


func _refresh_trials() -> void:
	for button: Button in _trials:
		button.disabled = not bench.is_playable()


func _catch_up() -> void:
	if not is_visible_in_tree():
		return
	roster.rescan()
	if not shelf.current and roster.entries:
		shelf.open(roster.entries[0].path)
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
