@tool
extends Tree
## A row for each level. In the order of play they stand under their chapters, and can be dragged.

signal moved(entry: M3Entry, place: int)
## The designer has selected other levels.
signal selection_changed

enum Column { PLACE, BOARD, NAME, LIMIT, ELEMENTS, TAGS, STATUS, TARGET, WINS, ATTEMPTS, MARK }

const Records := preload("../records.gd")
const M3Roster := preload("../files/roster.gd")
const M3Entry := M3Roster.M3Entry  # gdlint: ignore=constant-name
const M3Surveyor := preload("surveyor.gd")
const M3Thumbnail := preload("thumbnail.gd")
const Widgets := preload("../widgets.gd")
## For each column: its title, its least width, its share of the rest, and its tooltip.
const COLUMNS: Array[Array] = [
	["#", 56, 0, "The place in the order of play"],
	["", 64, 0, ""],
	["Name", 130, 3, ""],
	["Limit", 104, 0, ""],
	["Elements", 90, 3, ""],
	["Tags", 56, 1, ""],
	["Status", 72, 0, "Players do not get a draft."],
	["Target", 72, 0, "The wanted win rate of the greedy bot"],
	["Wins", 64, 0, "The greedy bot's win rate"],
	["Attempts", 88, 0, "For each win of a bot of middling skill, which is not fitted to people"],
	["!", 40, 0, "Problems and warnings"],
]
const ROW_HEIGHT := 50.0
## By how many points a win rate may miss its target before that is marked.
const OFF_TARGET := 8

## Tells whether a level is shown.
var is_shown := func(_entry: M3Entry) -> bool: return true

var _roster: M3Roster
var _surveyor: M3Surveyor
var _tile_colors: PackedColorArray
var _sorted_by := Column.PLACE
var _is_reversed := false
var _rows: Dictionary[String, TreeItem] = {}
## A Tree selects several cells but no several rows, so the selected paths are kept here.
var _selected := {}
## The level from which Shift selects a range.
var _anchor: M3Entry
## The input that the Tree is handling.
var _event: InputEventWithModifiers
## Made when a row first comes into view, and kept by the glance at its level.
var _thumbnails: Dictionary[Records.M3Glance, M3Thumbnail] = {}


func _init(roster: M3Roster, surveyor: M3Surveyor, tile_colors: PackedColorArray) -> void:
	_roster = roster
	_surveyor = surveyor
	_tile_colors = tile_colors
	size_flags_vertical = SIZE_EXPAND_FILL
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	accessibility_name = "Levels of the campaign"
	hide_root = true
	hide_folding = true
	allow_rmb_select = true
	column_titles_visible = true
	allow_reselect = true
	select_mode = SELECT_ROW
	columns = COLUMNS.size()
	add_theme_constant_override(&"draw_relationship_lines", 0)
	# The Tree would draw these over a row's thumbnail.
	for style: String in ["selected", "selected_focus"]:
		add_theme_stylebox_override(style, StyleBoxEmpty.new())
		add_theme_stylebox_override("hovered_" + style, StyleBoxEmpty.new())
	for style: String in ["hovered", "hovered_dimmed"]:
		add_theme_stylebox_override(style, StyleBoxEmpty.new())
	for column: int in columns:
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_title_tooltip_text(column, COLUMNS[column][3])
		set_column_custom_minimum_width(column, roundi(Widgets.scaled(COLUMNS[column][1])))
		set_column_expand(column, COLUMNS[column][2] > 0)
		set_column_expand_ratio(column, COLUMNS[column][2])
		set_column_clip_content(column, true)
	column_title_clicked.connect(sort_by.unbind(1))
	gui_input.connect(_note_input)
	item_selected.connect(_follow_cursor)
	set_drag_forwarding(_drag_level, _can_drop_level, _drop_level)


## Asked again, it reverses the order.
func sort_by(column: int) -> void:
	_is_reversed = column == _sorted_by and not _is_reversed
	_sorted_by = column as Column
	fill()
	if get_root().get_first_child():
		scroll_to_item(get_root().get_first_child())


func fill() -> void:
	clear()
	_rows = {}
	create_item()
	var starts := _roster.chapters.map(func(chapter: Dictionary) -> int: return chapter.first)
	var chapter := -1
	for entry: M3Entry in _sorted():
		var own := starts.bsearch(entry.place, false) - 1 if entry.number else starts.size()
		if _is_in_order() and own != chapter:
			chapter = own
			_add_heading(chapter)
		_rows[entry.path] = get_root().create_child()
		_show_level(_rows[entry.path], entry)
	for column: int in columns:
		var arrow := (" ▾" if _is_reversed else " ▴") if column == _sorted_by else ""
		set_column_title(column, COLUMNS[column][0] + arrow)
	_mark(selected_entries())
	if _thumbnails.size() > 2 * _roster.entries.size():
		_thumbnails.clear()


func show_surveys(entries: Array[M3Entry]) -> void:
	for entry: M3Entry in entries:
		if entry.path in _rows:
			_show_survey(_rows[entry.path], entry)


## In the order of their rows.
func shown_entries() -> Array[M3Entry]:
	var entries: Array[M3Entry] = []
	entries.assign(_rows.values().map(_entry_of))
	return entries


## In the order of play.
func selected_entries() -> Array[M3Entry]:
	return _roster.entries.filter(
		func(it: M3Entry) -> bool: return it.path in _selected and it.path in _rows
	)


func row_of(entry: M3Entry) -> TreeItem:
	return _rows.get(entry.path)


## Selects these, and scrolls to as many as fit.
func select_entries(entries: Array[M3Entry]) -> void:
	_mark(entries)
	if entries and row_of(entries[0]):
		_event = null
		_anchor = entries[0]
		row_of(_anchor).select(0)
		scroll_to_item(row_of(entries[-1]))
		scroll_to_item(row_of(_anchor))


func _is_in_order() -> bool:
	return _sorted_by == Column.PLACE and not _is_reversed


func _entry_of(row: TreeItem) -> M3Entry:
	return row.get_metadata(0) if row else null


func _sorted() -> Array:
	var keyed := _roster.entries.filter(is_shown).map(
		func(it: M3Entry) -> Array: return [_key(it), it.place]
	)
	keyed.sort()
	if _is_reversed:
		keyed.reverse()
	return keyed.map(func(pair: Array) -> M3Entry: return _roster.entries[pair[1]])


func _key(entry: M3Entry) -> Variant:
	var glance := entry.glance
	var survey := _surveyor.of(entry) if _surveyor.of(entry) else Records.M3Survey.new()
	var trouble := 100 * int(glance.problem != "" or survey.problem != "") + survey.warnings.size()
	return [
		entry.place,
		entry.place,
		entry.title().to_lower(),
		glance.moves,
		", ".join(glance.elements),
		", ".join(glance.tags),
		int(not glance.is_draft),
		glance.target,
		survey.win_rate,
		survey.attempts,
		-trouble,
	][_sorted_by]


func _add_heading(index: int) -> void:
	var row := get_root().create_child()
	var title := "Not in the campaign"
	if index < _roster.chapters.size():
		var chapter: Dictionary = _roster.chapters[index]
		title = "Chapter %d%s" % [index + 1, ": " + chapter.title if chapter.title else ""]
		title += "  (%d %s)" % [chapter.count, "level" if chapter.count == 1 else "levels"]
	row.set_text(0, title)
	row.set_tooltip_text(0, "Click to select the chapter.")
	row.set_expand_right(0, true)
	row.set_custom_font(0, get_theme_font(&"bold", &"EditorFonts"))
	for column: int in columns:
		row.set_custom_bg_color(column, Color(Widgets.color(&"font_color"), 0.06))


func _show_level(row: TreeItem, entry: M3Entry) -> void:
	var glance := entry.glance
	row.set_metadata(0, entry)
	row.custom_minimum_height = roundi(Widgets.scaled(ROW_HEIGHT))
	row.set_text(Column.PLACE, str(entry.place + 1) if entry.number else "")
	row.set_cell_mode(Column.BOARD, TreeItem.CELL_MODE_CUSTOM)
	row.set_custom_draw_callback(Column.BOARD, _draw_board)
	row.set_text(Column.NAME, entry.title())
	row.set_tooltip_text(Column.NAME, ("%s\n%s" % [entry.path, glance.notes]).strip_edges())
	row.set_text(Column.LIMIT, glance.limit)
	row.set_text(Column.ELEMENTS, ", ".join(glance.elements))
	row.set_text(Column.TAGS, ", ".join(glance.tags))
	row.set_text(Column.STATUS, "Draft" if glance.is_draft else "Ready")
	if glance.is_draft:
		row.set_custom_color(Column.STATUS, Widgets.color(&"accent_color"))
	row.set_text(Column.TARGET, "%d%%" % glance.target if glance.target else "")
	_show_survey(row, entry)


func _show_survey(row: TreeItem, entry: M3Entry) -> void:
	var survey := _surveyor.of(entry)
	var problem := survey.problem if survey else entry.glance.problem
	row.set_text(Column.WINS, "" if survey or problem else "…")
	if problem or (survey and survey.warnings):
		row.set_icon(Column.MARK, Widgets.icon(&"StatusError" if problem else &"StatusWarning"))
		row.set_tooltip_text(Column.MARK, problem if problem else "\n".join(survey.warnings))
	if survey and survey.games:
		row.set_text(Column.WINS, Widgets.percent(survey.win_rate))
		row.set_text(
			Column.ATTEMPTS, "%.1f" % survey.attempts if is_finite(survey.attempts) else "no win"
		)
		if entry.glance.target and absf(survey.win_rate * 100 - entry.glance.target) > OFF_TARGET:
			row.set_custom_color(Column.WINS, Widgets.color(&"warning_color"))
			row.set_tooltip_text(Column.WINS, "It is off its target.")


func _draw_board(row: TreeItem, area: Rect2) -> void:
	# The Tree does not clip a row that has slid under its titles.
	if area.position.y < get_theme_stylebox(&"panel").get_margin(SIDE_TOP):
		return
	var entry := _entry_of(row)
	if entry.glance not in _thumbnails:
		_thumbnails[entry.glance] = M3Thumbnail.new(entry.file, _roster.definitions())
	_thumbnails[entry.glance].draw(self, area.grow(-Widgets.scaled(2)), _tile_colors)


func _note_input(event: InputEvent) -> void:
	_event = event as InputEventWithModifiers
	if event.is_action_pressed(&"ui_text_select_all", false, true):
		accept_event()
		_mark(shown_entries())
		selection_changed.emit()


func _follow_cursor() -> void:
	var entry := _entry_of(get_selected())
	var is_for_menu: bool = (
		_event is InputEventMouseButton and _event.button_index == MOUSE_BUTTON_RIGHT
	)
	if not _event or (is_for_menu and entry and entry.path in _selected):
		return
	var entries: Array[M3Entry] = []
	if not entry:
		entries = _entries_under(get_selected())
	elif _event.shift_pressed and _anchor and row_of(_anchor):
		var shown := shown_entries()
		var ends := [shown.find(_anchor), shown.find(entry)]
		entries = shown.slice(ends.min(), ends.max() + 1)
	else:
		_anchor = entry
		if _event.is_command_or_control_pressed():
			entries = selected_entries()
		if entry in entries:
			entries.erase(entry)
		else:
			entries.append(entry)
	_mark(entries)
	selection_changed.emit()


func _entries_under(heading: TreeItem) -> Array[M3Entry]:
	var entries: Array[M3Entry] = []
	var row := heading.get_next()
	while _entry_of(row):
		entries.append(_entry_of(row))
		row = row.get_next()
	return entries


func _mark(entries: Array[M3Entry]) -> void:
	for path: String in _selected:
		if path in _rows:
			range(columns).map(_rows[path].clear_custom_bg_color)
	_selected = {}
	var tint := Color(Widgets.color(&"accent_color"), 0.2)
	for entry: M3Entry in entries.filter(row_of):
		_selected[entry.path] = true
		range(columns).map(row_of(entry).set_custom_bg_color.bind(tint))


func _drag_level(at: Vector2) -> Variant:
	var entry := _entry_of(get_item_at_position(at))
	if not (entry and entry.number and _is_in_order()):
		return null
	set_drag_preview(Widgets.label(null, entry.title()))
	return entry


func _can_drop_level(at: Vector2, data: Variant) -> bool:
	var there := _entry_of(get_item_at_position(at))
	drop_mode_flags = DROP_MODE_ON_ITEM
	return data is M3Entry and there != null and there.number > 0


func _drop_level(at: Vector2, data: Variant) -> void:
	moved.emit(data, _entry_of(get_item_at_position(at)).place)
