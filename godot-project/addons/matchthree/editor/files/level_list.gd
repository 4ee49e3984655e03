@tool
extends VBoxContainer
## A folder's levels in the order of play, which dragging changes.

signal chosen(path: String)
signal new_wanted
signal duplicate_wanted

const Native := preload("../native.gd")
const M3Shelf := preload("shelf.gd")
const Widgets := preload("../widgets.gd")

var folder := "res://levels"
var items := ItemList.new()

var _shelf: M3Shelf
## The one that the levels were read with.
var _library: M3Shelf.M3Library
var _levels: Array = []
## What native.gd tells of each level at a glance, by its path.
var _glances: Dictionary[String, Dictionary] = {}
var _duplicate: Button
var _earlier: Button
var _later: Button
var _faults := Widgets.note()


func _init(shelf: M3Shelf) -> void:
	_shelf = shelf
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


func first_path() -> String:
	return _levels[0].path if _levels else ""


func rescan() -> void:
	var listing := Native.list_levels(folder)
	_levels = listing.levels
	_glances.clear()
	for level: Dictionary in _levels:
		var document := _shelf.find(level.path)
		_glance_at(level.path, document.file if document else Native.read(level.path).file)
	_faults.text = listing.faults
	_faults.visible = not _faults.text.is_empty()
	_fill()


func show_current() -> void:
	var document := _shelf.current
	if document and _shelf.library != _library:
		_library = _shelf.library
		folder = document.path.get_base_dir()
		rescan()
	if document:
		_glance_at(document.path, document.file)
	_fill()


func _glance_at(path: String, file: PackedByteArray) -> void:
	_glances[path] = Native.glance(file, _library.definitions if _library else null)


func _fill() -> void:
	# Unsaved work stays in sight, also if its file is gone or in another folder.
	_levels = _levels.filter(func(level: Dictionary) -> bool: return "is_stray" not in level)
	for document: M3Shelf.M3Document in _shelf.unsaved():
		if _place_of(document.path) < 0:
			_levels.append({"number": 0, "path": document.path, "is_stray": true})
	items.item_count = _levels.size()
	for index: int in _levels.size():
		var level: Dictionary = _levels[index]
		var document := _shelf.find(level.path)
		var glance: Dictionary = _glances.get(level.path, {"name": "", "problem": ""})
		var title: String = glance.name
		title = title if title and level.number else level.path.get_file()
		var mark := "(*) " if document and document.is_unsaved() else ""
		var place := "%d.  " % (index + 1) if level.number else ""
		items.set_item_text(index, place + mark + title)
		items.set_item_tooltip(index, (level.path + "\n" + glance.problem).strip_edges())
		items.set_item_icon(index, Widgets.icon(&"StatusError") if glance.problem else null)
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
	return _levels.find_custom(func(level: Dictionary) -> bool: return level.path == path)


func _current_place() -> int:
	return _place_of(_shelf.current.path) if _shelf.current else -1


func _is_ordered(place: int) -> bool:
	return place >= 0 and place < _levels.size() and _levels[place].number > 0


func _move_by(step: int) -> void:
	_move(_current_place(), _current_place() + step)


func _move(from: int, to: int) -> void:
	if from != to and _is_ordered(from) and _is_ordered(to):
		_shelf.reorder(folder, _levels[from].number, from, to)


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
