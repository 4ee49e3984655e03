@tool
extends Control
## Draws a level's board with its problems and its heat map, and tells of strokes over it.

## The pointer has reached another cell with a button down. [param cells] are all so far.
signal stroked(cells: Array[Vector2i], is_erasing: bool)
signal stroke_ended
signal stroke_canceled
signal picked(brush: Dictionary)

const Marks := preload("marks.gd")
const Widgets := preload("../widgets.gd")
const NOWHERE := Vector2i(-1, -1)
const RULER := 16.0
const LARGEST_CELL := 80.0
## How far spawners and exits reach beyond the board, in cells.
const OVERHANG := 0.25
const CHANGE := Color(1.0, 0.85, 0.2)
const LESSON := Color(0.4, 1.0, 0.7)
const HEAT := Color(1.0, 0.1, 0.45)

## As native.gd describes it.
var board := {}:
	set(value):
		board = value
		queue_redraw()
var problems: Array = []:
	set(value):
		problems = value
		queue_redraw()
## For each cell, its `share` of the lost games, and whether that `stands_out`.
var heat := {}:
	set(value):
		heat = value
		queue_redraw()
## The cells of the problem that is pointed at.
var spotlit: Array = []:
	set(value):
		spotlit = value
		queue_redraw()
## The selected cells. With no area, there are none.
var selection := Rect2i():
	set(value):
		selection = value
		queue_redraw()
## The cells of the pinned board, as [member board] has them. Those that differ are marked.
var pinned := {}:
	set(value):
		pinned = value
		queue_redraw()
## The tutorial's, as [method GameBoard.get_tutorial_step] gives each.
var steps: Array = []

var _catalog: Dictionary
var _hovered := NOWHERE
var _stroke: Array[Vector2i] = []
var _button := MOUSE_BUTTON_NONE


func _init(catalog: Dictionary) -> void:
	_catalog = catalog
	focus_mode = FOCUS_CLICK
	clip_contents = true
	size_flags_vertical = SIZE_EXPAND_FILL
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	custom_minimum_size = Vector2.ONE * Widgets.scaled(140)
	accessibility_name = "Board"
	mouse_exited.connect(_hover.bind(NOWHERE))
	focus_exited.connect(end_stroke)


func _gui_input(event: InputEvent) -> void:
	if board.is_empty():
		return
	if event is InputEventMouseMotion:
		_hover(_cell_at(event.position))
		if _stroke:
			_extend(_cell_at(event.position).clamp(Vector2i.ZERO, board.size - Vector2i.ONE))
	elif event is InputEventMouseButton:
		_click(event)
	elif _stroke and event is InputEventKey:
		# No shortcut may change the level under a stroke.
		accept_event()
		if event.is_action_pressed(&"ui_cancel"):
			cancel_stroke()


func _get_tooltip(at: Vector2) -> String:
	var cell := _cell_at(at)
	if _stroke or cell not in board.get("cells", {}):
		return ""
	var labels: Array = board.cells[cell].brushes.map(
		func(it: Dictionary) -> String: return it.label
	)
	var lines: PackedStringArray = ["%s: %s" % [board.cells[cell].name, "; ".join(labels)]]
	if cell in heat:
		lines.append(
			"%s of the lost games left something here." % Widgets.percent(heat[cell].share)
		)
	for problem: Dictionary in problems:
		if cell in problem.cells:
			lines.append(problem.message)
	return "\n".join(lines)


func _draw() -> void:
	if board.is_empty():
		return
	_draw_ground()
	Marks.patches(self, area_of(Vector2i.ZERO), board.patches)
	for cell: Vector2i in board.cells:
		for brush: Dictionary in board.cells[cell].brushes:
			Marks.of_brush(self, area_of(cell), brush.id)
			if "weights" in brush:
				Marks.weights(self, area_of(cell), brush.weights, _catalog.colors)
	for ends: Array in board.portals:
		if ends.all(_is_on_board):
			Marks.way(self, area_of(ends[0]), area_of(ends[1]))
	_draw_heat()
	_draw_steps()
	_draw_marks()


func area_of(cell: Vector2i) -> Rect2:
	var ruler := Vector2.ONE * Widgets.scaled(RULER)
	var room := (size - ruler * 1.5) / (Vector2(board.size) + Vector2(0, OVERHANG * 2))
	var side := maxf(floorf(minf(minf(room.x, room.y), Widgets.scaled(LARGEST_CELL))), 1)
	var origin := ((size + ruler * 0.5 - Vector2(board.size) * side) / 2).floor()
	return Rect2(origin + Vector2(cell) * side, Vector2(side, side))


## The cells that are not as in [member pinned].
func changed_cells() -> Array:
	var is_changed := func(cell: Vector2i) -> bool: return board.cells[cell] != pinned.get(cell)
	return board.cells.keys().filter(is_changed) if pinned and board else []


func is_stroking() -> bool:
	return not _stroke.is_empty()


func end_stroke() -> void:
	if _stroke:
		_stroke = []
		stroke_ended.emit()


func cancel_stroke() -> void:
	if _stroke:
		_stroke = []
		stroke_canceled.emit()


func _cell_at(point: Vector2) -> Vector2i:
	if board.is_empty():
		return NOWHERE
	var first := area_of(Vector2i.ZERO)
	return Vector2i(((point - first.position) / first.size).floor())


func _is_on_board(cell: Vector2i) -> bool:
	return cell in board.cells


func _click(event: InputEventMouseButton) -> void:
	var cell := _cell_at(event.position)
	if event.button_index not in [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT]:
		return
	accept_event()
	if not event.pressed:
		if event.button_index == _button:
			end_stroke()
	elif cell in board.cells and _stroke.is_empty():
		grab_focus()
		if event.is_command_or_control_pressed():
			_pick(board.cells[cell].brushes)
		else:
			_button = event.button_index
			_extend(cell)


## The uppermost, unless that is a mere random piece on something else.
func _pick(brushes: Array) -> void:
	var is_bare: bool = brushes.back().id == "random" and brushes.size() > 1
	picked.emit(brushes[-2 if is_bare else -1])


func _extend(cell: Vector2i) -> void:
	if _stroke.is_empty() or _stroke.back() != cell:
		_stroke.append(cell)
		stroked.emit(_stroke, _button == MOUSE_BUTTON_RIGHT)


func _hover(cell: Vector2i) -> void:
	if cell != _hovered:
		_hovered = cell
		queue_redraw()


func _draw_ground() -> void:
	var step := Widgets.scaled(RULER) / 2
	for cell: Vector2i in board.cells:
		var area := area_of(cell)
		var entry: Dictionary = board.cells[cell]
		if entry.brushes.any(func(brush: Dictionary) -> bool: return brush.id == "hole"):
			Marks.hole(self, area)
		else:
			draw_rect(area, _catalog.tile_colors[(cell.x + cell.y) % 2])
		if cell.y == 0:
			var above := Vector2(
				area.get_center().x, area.position.y - area.size.y * OVERHANG - step
			)
			_draw_ruler(above, entry.name.left(1), cell.x == _hovered.x)
		if cell.x == 0:
			var beside := Vector2(area.position.x - step, area.get_center().y)
			_draw_ruler(beside, entry.name.substr(1), cell.y == _hovered.y)


func _draw_ruler(at: Vector2, words: String, is_hovered: bool) -> void:
	var color := Color(Widgets.color(&"font_color"), 0.55)
	if is_hovered and _hovered in board.cells:
		color = Widgets.color(&"accent_color")
	Marks.text(self, at, words, Widgets.scaled(11), color)


func _draw_heat() -> void:
	for cell: Vector2i in heat:
		if cell in board.cells:
			var area := area_of(cell)
			draw_rect(area, Color(HEAT, heat[cell].share * 0.5))
			if heat[cell].stands_out:
				var tag := Rect2(area.position, area.size * Vector2(0.72, 0.34))
				draw_rect(tag, HEAT.darkened(0.3))
				var words := Widgets.percent(heat[cell].share)
				Marks.text(self, tag.get_center(), words, area.size.x * 0.26)


func _draw_steps() -> void:
	for index: int in steps.size():
		for cell: Vector2i in steps[index].cells.filter(_is_on_board):
			draw_rect(area_of(cell).grow(-Widgets.scaled(4)), LESSON, false, Widgets.scaled(1))
		if steps[index].swap:
			var from := area_of(steps[index].swap[0])
			var to := area_of(steps[index].swap[1]).get_center()
			var middle := from.get_center().lerp(to, 0.5)
			draw_line(from.get_center(), to, LESSON, Widgets.scaled(3), true)
			draw_circle(middle, from.size.x * 0.17, LESSON.darkened(0.6), true, -1.0, true)
			Marks.text(self, middle, str(index + 1), from.size.x * 0.24)


func _draw_marks() -> void:
	var width := Widgets.scaled(2)
	for cell: Vector2i in changed_cells():
		draw_rect(area_of(cell).grow(-width), CHANGE, false, width)
	if selection.has_area():
		var area := area_of(selection.position).merge(area_of(selection.end - Vector2i.ONE))
		draw_rect(area, Color(Widgets.color(&"accent_color"), 0.25))
		draw_rect(area, Widgets.color(&"accent_color").lightened(0.4), false, width)
	var error := Widgets.color(&"error_color")
	for problem: Dictionary in problems:
		for cell: Vector2i in problem.cells.filter(_is_on_board):
			var area := area_of(cell)
			draw_rect(area, Color(error, 0.55 if cell in spotlit else 0.2))
			draw_rect(area.grow(-width / 2), error, false, width)
			var badge := area.position + area.size * Vector2(0.8, 0.2)
			draw_circle(badge, area.size.x * 0.17, error, true, -1.0, true)
			Marks.text(self, badge, "!", area.size.x * 0.28)
	if _hovered in board.cells:
		draw_rect(area_of(_hovered).grow(-width / 2), Color.WHITE, false, width)
