class_name HelpBubble
extends PanelContainer
## Entries of [HelpPages] in a bubble that points at something, and stays inside its parent.

const WIDTH := 420.0
const MARGIN := 8.0
const TAIL := Vector2(13, 16)

## What it points at, in its parent's coordinates.
var _subject := Rect2()
var _rows := VBoxContainer.new()


func _init() -> void:
	theme_type_variation = &"NoticePanel"
	custom_minimum_size.x = WIDTH
	accessibility_live = DisplayServer.LIVE_POLITE
	add_child(_rows)
	# A wrapped line knows its height only once it has its width.
	minimum_size_changed.connect(_place, CONNECT_DEFERRED)
	hide()


func _draw() -> void:
	var box := get_theme_stylebox(&"panel") as StyleBoxFlat
	var subject := get_transform().affine_inverse() * _subject
	var is_above := subject.position.y >= size.y
	if box == null or not (is_above or subject.end.y <= 0.0):
		return
	var way := 1.0 if is_above else -1.0
	var border := box.get_border_width(SIDE_BOTTOM if is_above else SIDE_TOP) + 1.0
	var corner := box.corner_radius_top_left + TAIL.x
	var foot := Vector2(clampf(subject.get_center().x, corner, size.x - corner), 0.0)
	foot.y = (size.y if is_above else 0.0) - way * border
	var side := Vector2(TAIL.x, 0.0)
	var tail := PackedVector2Array(
		[foot - side, foot + Vector2(0, way * (TAIL.y + border)), foot + side]
	)
	draw_colored_polygon(tail, box.bg_color)
	tail[0].y += way * 3.0
	tail[2].y += way * 3.0
	draw_polyline(tail, box.border_color, 3.5, true)


## With no [param entries], it is hidden.
func present(entries: Array, subject: Rect2) -> void:
	_subject = subject
	for old: Node in _rows.get_children():
		old.free()
	for entry: Array in entries:
		_rows.add_child(HelpRow.compact(entry))
	accessibility_name = " ".join(
		entries.map(func(it: Array) -> String: return "%s: %s" % it.slice(1))
	)
	visible = not entries.is_empty()
	_place()
	create_tween().tween_property(self, "modulate:a", 1.0, 0.12).from(0.0)


## Above its subject, where no finger hides it, or else below, or else wherever it fits.
func _place() -> void:
	reset_size()
	var room := Rect2(Vector2.ZERO, get_parent_area_size()).grow(-MARGIN)
	scale = Vector2.ONE * minf(1.0, room.size.y / size.y)
	var extent := size * scale
	var above := _subject.position.y - TAIL.y - extent.y
	var top := above if above >= room.position.y else _subject.end.y + TAIL.y
	var wanted := Vector2(_subject.get_center().x - extent.x / 2.0, top)
	position = wanted.min(room.end - extent).max(room.position)
	queue_redraw()
