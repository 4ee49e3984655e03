@tool
extends VBoxContainer
## The campaign as a whole: its difficulty curve over a table of its levels.

signal closed
signal level_chosen(path: String)
signal chapter_wanted
signal failed(message: String)

const M3DifficultyCurve := preload("difficulty_curve.gd")
const M3FolderEdits := preload("../files/folder_edits.gd")
const M3LevelFilter := preload("level_filter.gd")
const M3LevelMenu := preload("level_menu.gd")
const M3LevelTable := preload("level_table.gd")
const M3Retuner := preload("retuner.gd")
const M3Roster := preload("../files/roster.gd")
const M3Entry := M3Roster.M3Entry  # gdlint: ignore=constant-name
const M3Surveyor := preload("surveyor.gd")
const Widgets := preload("../widgets.gd")

var table: M3LevelTable
var filter := M3LevelFilter.new()
var menu: M3LevelMenu
var surveyor: M3Surveyor
var retuner: M3Retuner

var _roster: M3Roster
var _curve: M3DifficultyCurve
var _status := Label.new()
var _retune: Button
## What the table was filled from, as Godot tells of files that have not changed too.
var _shown := []


func _init(roster: M3Roster, edits: M3FolderEdits, catalog: Dictionary, cache_path: String) -> void:
	_roster = roster
	size_flags_horizontal = SIZE_EXPAND_FILL
	surveyor = M3Surveyor.new(roster, cache_path)
	retuner = M3Retuner.new(edits)
	menu = M3LevelMenu.new(roster, edits)
	_curve = M3DifficultyCurve.new(roster, surveyor)
	table = M3LevelTable.new(roster, surveyor, catalog.tile_colors)
	table.is_shown = filter.accepts
	_lay_out()
	roster.changed.connect(_refresh)
	visibility_changed.connect(_refresh)
	surveyor.found.connect(_show_surveys)
	retuner.progressed.connect(_show_status)
	retuner.failed.connect(failed.emit)
	filter.changed.connect(_fill)
	menu.retune_wanted.connect(_start_retuning)
	menu.failed.connect(failed.emit)
	_curve.picked.connect(func(entry: M3Entry) -> void: select([entry]))
	table.moved.connect(
		func(entry: M3Entry, place: int) -> void: edits.reorder(entry.number, place),
		CONNECT_DEFERRED
	)
	table.selection_changed.connect(_show_selection)
	table.item_activated.connect(_open_selected, CONNECT_DEFERRED)
	table.item_mouse_selected.connect(_click, CONNECT_DEFERRED)


func select(entries: Array[M3Entry]) -> void:
	table.select_entries(entries)
	_show_selection()


func _lay_out() -> void:
	var bar := Widgets.row(self)
	Widgets.icon_button(bar, &"Back", "Back to the open level", closed.emit).text = "Level"
	_status.size_flags_horizontal = SIZE_EXPAND_FILL
	_status.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	bar.add_child(_status)
	Widgets.button(bar, "New Chapter…", "Have the generator draft a chapter.", chapter_wanted.emit)
	var tooltip := "Set the limit and the stars of every level that has a target, and save them."
	_retune = Widgets.button(bar, "Retune All", tooltip, _start_or_stop)
	add_child(_curve)
	bar = Widgets.row(self)
	bar.add_child(filter)
	Widgets.caption(bar, "Dots: the greedy bot's wins, hollow for a draft. Line: the targets.")
	bar.get_child(-1).size_flags_horizontal = SIZE_EXPAND_FILL
	bar.add_child(menu)
	for part: Node in [table, surveyor, retuner]:
		add_child(part)


func _refresh() -> void:
	if not is_visible_in_tree():
		surveyor.stop()
		_shown = []
		return
	var now := _roster.entries.map(func(entry: M3Entry) -> RefCounted: return entry.glance)
	now.append(_roster.chapters)
	if now != _shown:
		_shown = now
		surveyor.start()
		filter.offer_for(_roster.entries)
		_fill()


func _fill() -> void:
	table.fill()
	_show_selection()
	_show_status()


func _show_surveys(entries: Array[M3Entry]) -> void:
	table.show_surveys(entries)
	_curve.queue_redraw()
	_show_status()


func _show_status() -> void:
	var drafts := (
		_roster.entries.filter(func(it: M3Entry) -> bool: return it.glance.is_draft).size()
	)
	_status.text = "Levels: %d. Drafts: %d. " % [_roster.entries.size(), drafts]
	if surveyor.waiting_count():
		_status.text += "Still to rate: %d. " % surveyor.waiting_count()
	_status.text += retuner.remark
	_retune.text = "Stop Tuning" if retuner.is_running() else "Retune All"


func _show_selection() -> void:
	menu.entries = table.selected_entries()
	_curve.selected = menu.entries


func _click(at: Vector2, button: int) -> void:
	if button == MOUSE_BUTTON_RIGHT and menu.entries:
		menu.get_popup().popup(Rect2i(table.get_screen_position() + at, Vector2i.ZERO))


func _open_selected() -> void:
	if menu.entries:
		level_chosen.emit(menu.entries[0].path)


func _start_or_stop() -> void:
	if retuner.is_running():
		retuner.stop("Tuning was stopped, and has changed nothing.")
	else:
		_start_retuning(_roster.entries)


func _start_retuning(entries: Array[M3Entry]) -> void:
	retuner.start(entries, _roster.definitions())
