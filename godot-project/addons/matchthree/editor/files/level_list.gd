@tool
extends VBoxContainer
## A folder's levels in the order of play, which dragging changes.

signal chosen(path: String)
signal new_wanted
signal duplicate_wanted

const M3FolderEdits := preload("folder_edits.gd")
const M3Roster := preload("roster.gd")
const M3Shelf := preload("shelf.gd")
const Widgets := preload("../widgets.gd")
const DRAFT_ALPHA := 0.55

var items := ItemList.new()

var _shelf: M3Shelf
var _roster: M3Roster
var _edits: M3FolderEdits
var _levels: Array[M3Roster.M3Entry] = []
var _duplicate: Button
var _earlier: Button
var _later: Button
var _faults := Widgets.note()


func _init(shelf: M3Shelf, roster: M3Roster, edits: M3FolderEdits) -> void:
	_shelf = shelf
	_roster = roster
	_edits = edits
	roster.changed.connect(_fill)
	var bar := Widgets.row(self)
	Widgets.icon_button(bar, &"Add", "New level", new_wanted.emit).text = "New"
	_duplicate = Widgets.icon_button(bar, &"Duplicate", "Duplicate level", duplicate_wanted.emit)
	bar.add_spacer(false)
	_earlier = Widgets.icon_button(bar, &"MoveUp", "Play it earlier", _move_by.bind(-1))
	_later = Widgets.icon_button(bar, &"MoveDown", "Play it later", _move_by.bind(1))
	items.size_flags_vertical = SIZE_EXPAND_FILL
	items.custom_minimum_size.y = Widgets.scaled(60)
	items.theme_type_variation = &"ItemListSecondary"
	items.accessibility_name = "Levels"
	items.item_selected.connect(func(index: int) -> void: chosen.emit(_levels[index].path))
	items.set_drag_forwarding(_drag_level, _can_drop_level, _drop_level)
	add_child(items)
	_faults.max_lines_visible = 3
	Widgets.tint(_faults, &"warning_color")
	add_child(_faults)


func _fill() -> void:
	_faults.text = _roster.faults
	_faults.visible = not _faults.text.is_empty()
	_levels = _roster.entries.duplicate()
	# Unsaved work stays in sight, also if its file is gone or in another folder.
	var unsaved := {}
	for document: M3Shelf.M3Document in _shelf.unsaved():
		unsaved[document.path] = true
		if not _roster.find(document.path):
			_levels.append(M3Roster.M3Entry.new())
			_levels[-1].path = document.path
	items.item_count = _levels.size()
	var faint := Color(Widgets.color(&"font_color"), DRAFT_ALPHA)
	for index: int in _levels.size():
		var level := _levels[index]
		var mark := "(*) " if level.path in unsaved else ""
		var number := "%d.  " % (index + 1) if level.number else ""
		var path := level.path + (" (draft)" if level.glance.is_draft else "")
		items.set_item_text(index, number + mark + level.title())
		items.set_item_tooltip(index, (path + "\n" + level.glance.problem).strip_edges())
		items.set_item_icon(index, Widgets.icon(&"StatusError") if level.glance.problem else null)
		items.set_item_custom_fg_color(index, faint if level.glance.is_draft else Color())
	var place := _current_place()
	if place < 0:
		items.deselect_all()
	elif not items.is_selected(place):
		items.select(place)
		items.ensure_current_is_visible()
	_duplicate.disabled = _shelf.current == null
	_earlier.disabled = not (_is_ordered(place) and _is_ordered(place - 1))
	_later.disabled = not (_is_ordered(place) and _is_ordered(place + 1))


func _place_of(path: String) -> int:
	return _levels.find_custom(func(level: M3Roster.M3Entry) -> bool: return level.path == path)


func _current_place() -> int:
	return _place_of(_shelf.current.path) if _shelf.current else -1


func _is_ordered(place: int) -> bool:
	return place >= 0 and place < _levels.size() and _levels[place].number > 0


func _move_by(step: int) -> void:
	_move(_current_place(), _current_place() + step)


func _move(from: int, to: int) -> void:
	if from != to and _is_ordered(from) and _is_ordered(to):
		_edits.reorder(_levels[from].number, to)


func _drag_level(at: Vector2) -> Variant:
	var place := items.get_item_at_position(at, true)
	if not _is_ordered(place):
		return null
	items.set_drag_preview(Widgets.label(null, items.get_item_text(place)))
	return {"level_place": place}


func _can_drop_level(at: Vector2, data: Variant) -> bool:
	var is_level: bool = data is Dictionary and "level_place" in data
	return is_level and _is_ordered(items.get_item_at_position(at))


func _drop_level(at: Vector2, data: Variant) -> void:
	_move(data.level_place, items.get_item_at_position(at))
