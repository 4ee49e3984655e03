@tool
extends Control
## The win rate of each level against its target, chapter by chapter.

signal picked(entry: M3Roster.M3Entry)

const M3Roster := preload("../files/roster.gd")
const M3Surveyor := preload("surveyor.gd")
const Widgets := preload("../widgets.gd")
const LEFT := 36.0
const TOP := 22.0
const FOOT := 8.0

var selected: Array[M3Roster.M3Entry] = []:
	set(value):
		selected = value
		queue_redraw()

var _roster: M3Roster
var _surveyor: M3Surveyor


func _init(roster: M3Roster, surveyor: M3Surveyor) -> void:
	_roster = roster
	_surveyor = surveyor
	custom_minimum_size.y = Widgets.scaled(150)
	clip_contents = true
	accessibility_name = "Difficulty curve"


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		if _entry_at(event.position):
			picked.emit(_entry_at(event.position))


func _get_tooltip(at: Vector2) -> String:
	var entry := _entry_at(at)
	if not entry:
		return ""
	var words := "%d. %s" % [entry.place + 1, entry.title()]
	var survey := _surveyor.of(entry)
	if survey and survey.games:
		words += "\nDot: the greedy bot wins " + Widgets.percent(survey.win_rate)
	return (
		words + ("\nLine: its target is %d%%" % entry.glance.target if entry.glance.target else "")
	)


func _draw() -> void:
	var ink := Widgets.color(&"font_color")
	for index: int in _roster.chapters.size():
		var chapter: Dictionary = _roster.chapters[index]
		var band := _band(chapter.first, chapter.count)
		draw_rect(band, Color(ink, 0.07 if index % 2 == 0 else 0.03))
		var title: String = chapter.title if chapter.title else "Chapter %d" % (index + 1)
		if band.size.x > Widgets.scaled(48):
			_write(
				band.position + Vector2(4, 15) * Widgets.scaled(1),
				title,
				band.size.x - Widgets.scaled(8)
			)
	for entry: M3Roster.M3Entry in selected:
		draw_rect(_band(entry.place, 1), Color(Widgets.color(&"accent_color"), 0.16))
	for percent: int in [0, 25, 50, 75, 100]:
		var y := _y(percent / 100.0)
		draw_line(Vector2(_x(0), y), Vector2(size.x, y), Color(ink, 0.1))
		_write(Vector2(0, y + Widgets.scaled(4)), "%d%%" % percent, Widgets.scaled(LEFT))
	_draw_levels()


## A draft's dot is hollow.
func _draw_levels() -> void:
	var radius := clampf((_x(1) - _x(0)) / 3, 1.5, Widgets.scaled(4))
	var targets: PackedVector2Array = []
	var dots: Array[Vector3] = []
	for entry: M3Roster.M3Entry in _roster.entries.slice(0, _count()):
		var x := _x(entry.place + 0.5)
		var survey := _surveyor.of(entry)
		var before := _roster.entries[maxi(entry.place - 1, 0)].glance.target
		if entry.glance.target:
			var y := _y(entry.glance.target / 100.0)
			var from := Vector2(_x(entry.place - 0.5), _y(before / 100.0))
			targets.append_array(
				[from if before and entry.place else Vector2(x - radius * 2, y), Vector2(x, y)]
			)
		if survey and survey.games:
			dots.append(Vector3(x, _y(survey.win_rate), entry.glance.is_draft))
	if targets:
		draw_multiline(
			targets, Color(Widgets.color(&"warning_color"), 0.7), Widgets.scaled(1), true
		)
	var accent := Widgets.color(&"accent_color")
	for dot: Vector3 in dots:
		var center := Vector2(dot.x, dot.y)
		if radius < 2.5:
			draw_rect(Rect2(center - Vector2.ONE * radius, Vector2.ONE * radius * 2), accent)
		else:
			draw_circle(center, radius, accent, dot.z == 0, 1.5 if dot.z else -1.0, true)


func _count() -> int:
	return _roster.chapters[-1].first + _roster.chapters[-1].count if _roster.chapters else 0


func _x(place: float) -> float:
	return lerpf(Widgets.scaled(LEFT), size.x, place / maxi(_count(), 1))


func _y(rate: float) -> float:
	return lerpf(size.y - Widgets.scaled(FOOT), Widgets.scaled(TOP), rate)


func _band(first: int, count: int) -> Rect2:
	return Rect2(_x(first), 0, _x(first + count) - _x(first), size.y)


func _entry_at(point: Vector2) -> M3Roster.M3Entry:
	var place := floori(inverse_lerp(_x(0), size.x, point.x) * _count())
	return _roster.entries[place] if place >= 0 and place < _count() else null


func _write(at: Vector2, words: String, width: float) -> void:
	var ink := Color(Widgets.color(&"font_color"), 0.7)
	var font := get_theme_font(&"font", &"Label")
	draw_string(font, at, words, HORIZONTAL_ALIGNMENT_LEFT, width, roundi(Widgets.scaled(11)), ink)
