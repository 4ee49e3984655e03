class_name Land
extends Control
## One chapter's stretch of the map: its ground, and props scattered clear of the road over any
## width. The same chapter always looks the same. [member Trail.make_land] can make another kind.

## The props are in 4 × 2 tiles: a landmark, three tall ones, two low and two tiny.
const TILE := 200.0
const COLUMNS := 4
const FOOT := Vector2(100, 184)
const LANDMARK := 0
const TALL: Array[int] = [1, 2, 3]
const LOW: Array[int] = [4, 5]
const TINY: Array[int] = [6, 7]
## Each cell of this size holds at most one prop.
const PLOT := Vector2(88, 84)
## The ground goes on under notches, and past both ends of the road.
const OVERSCAN := 320.0
const RIVER_WIDTH := 64.0
const RIVER_BANK := Color("f0dca0")
const RIVER := Color("58bff7")

var _trail: Trail
var _index: int
var _chapter: Chapter
var _is_last: bool
## The size that the next two were worked out for.
var _scattered_over := Vector2.ZERO
## As [method _plots] gives them.
var _patches: Array[Vector3] = []
## Each prop's foot, with its tile as z, from back to front.
var _props: Array[Vector3] = []


func _init(trail: Trail, index: int, is_last: bool) -> void:
	_trail = trail
	_index = index
	_chapter = Chapter.at(index)
	_is_last = is_last
	mouse_filter = MOUSE_FILTER_IGNORE
	show_behind_parent = true
	set_anchors_preset(PRESET_FULL_RECT)


func _draw() -> void:
	var bottom := _trail.border_y(_index) if _index > 0 else size.y + OVERSCAN
	var top := -OVERSCAN if _is_last else _trail.border_y(_index + 1)
	if _scattered_over != size:
		_scattered_over = size
		_scatter(top, bottom)
	var crest := _wave(top)
	var corners: PackedVector2Array = [
		Vector2(crest[-1].x, bottom + PLOT.y), Vector2(crest[0].x, bottom + PLOT.y)
	]
	var shade := _tinted(_chapter.shade)
	draw_colored_polygon(crest + corners, _tinted(_chapter.ground))
	draw_polyline(crest, shade, 14.0, true)
	for patch: Vector3 in _patches:
		draw_ellipse(Vector2(patch.x, patch.y), 60.0 + patch.z * 300.0, 30.0, shade)
	_draw_on_ground()
	for prop: Vector3 in _props:
		_draw_prop(int(prop.z), Vector2(prop.x, prop.y))


## Called with the part of the trail that is in view, whenever that changes.
func show_view(_view: Rect2) -> void:
	pass


## What becomes of a color of the ground or the river.
func _tinted(color: Color) -> Color:
	return color


## What lies flat, under the props.
func _draw_on_ground() -> void:
	if _chapter.has_river:
		draw_polyline(_wave(_river_y()), RIVER_BANK, RIVER_WIDTH + 16.0, true)
		draw_polyline(_wave(_river_y()), _tinted(RIVER), RIVER_WIDTH, true)


func _scatter(top: float, bottom: float) -> void:
	var plots := _plots(top + PLOT.y / 2.0, bottom - 20.0)
	_patches = plots.filter(func(it: Vector3) -> bool: return it.z < 0.16 and it.y > top + PLOT.y)
	var landmark := _landmark()
	plots.append(landmark)
	var large: Array[Vector3] = []
	_props = []
	for plot: Vector3 in plots:
		var tile := _prop_for(plot, landmark)
		if tile in LOW or tile in TALL:
			large.append(Vector3(plot.x, plot.y, tile))
		elif tile >= 0:
			_props.append(Vector3(plot.x, plot.y, tile))
	large.sort_custom(_is_behind)
	for prop: Vector3 in large.duplicate():
		if _is_crowded(prop, large):
			large.erase(prop)
	_props.append_array(large)
	_props.sort_custom(_is_behind)


func _is_behind(prop: Vector3, other: Vector3) -> bool:
	return prop.y < other.y


## Whether a prop would run into its neighbor, or a low one peep out from behind a tall one.
func _is_crowded(prop: Vector3, large: Array[Vector3]) -> bool:
	for other: Vector3 in large:
		var apart := other - prop
		if absf(apart.x) < 112.0 and apart.y > -50.0 and other != prop:
			if apart.y < (150.0 if int(prop.z) in LOW and int(other.z) in TALL else 50.0):
				return true
	return false


## A point in each plot between two heights, with a number from 0 to 1 as z.
func _plots(top: float, bottom: float) -> Array[Vector3]:
	var plots: Array[Vector3] = []
	var chance := RandomNumberGenerator.new()
	var reach := ceili((size.x / 2.0 + OVERSCAN / 2.0) / PLOT.x)
	for row: int in floori((bottom - top) / PLOT.y):
		for column: int in range(-reach, reach + 1):
			chance.seed = hash(Vector3i(column, row, _index))
			var x := (
				size.x / 2.0 + (column + chance.randf_range(-0.3, 0.3) + row % 2 / 2.0) * PLOT.x
			)
			var y := bottom - (row + chance.randf_range(0.0, 0.6)) * PLOT.y
			plots.append(Vector3(x, y, chance.randf()))
	return plots


## Across from the first bend of the road that has room.
func _landmark() -> Vector3:
	var middle := size.x / 2.0
	for bend: Vector2 in _trail.bends_of(_index):
		if not _is_in_river(bend.y, 110.0):
			return Vector3(middle - signf(bend.x - middle) * 135.0, bend.y + 60.0, 1.0)
	return Vector3(middle, size.y + 2.0 * OVERSCAN, 1.0)


## The largest kind that has room, or -1.
func _prop_for(plot: Vector3, landmark: Vector3) -> int:
	if plot == landmark:
		return LANDMARK
	var foot := Vector2(plot.x, plot.y)
	var room := minf(_trail.distance_to_road(foot), _trail.distance_to_road(foot - Vector2(0, 90)))
	room = minf(room, foot.distance_to(Vector2(landmark.x, landmark.y - 20.0)) - 60.0)
	# Thicker beside the road, which is all that a phone shows.
	var far := 0.14 if room > 260.0 else 0.0
	var pick := int(plot.z * 600.0)
	if _is_in_river(foot.y - 20.0, 30.0):
		return -1
	if room > 92.0 and plot.z > 0.62 + far:
		return TALL[pick % TALL.size()]
	if room > 66.0 and plot.z > 0.42 + far:
		return LOW[pick % LOW.size()]
	return TINY[pick % TINY.size()] if room > 30.0 else -1


func _draw_prop(tile: int, foot: Vector2) -> void:
	_draw_tile(_chapter.props, tile, foot)


func _draw_tile(
	sheet: Texture2D, tile: int, foot: Vector2, zoom := 1.0, tint := Color.WHITE
) -> void:
	@warning_ignore("integer_division")
	var corner := Vector2(tile % COLUMNS, tile / COLUMNS) * TILE
	var extent := Vector2(TILE, TILE)
	var place := Rect2(foot - FOOT * zoom, extent * zoom)
	draw_texture_rect_region(sheet, place, Rect2(corner, extent), tint)


func _wave(y: float) -> PackedVector2Array:
	var line: PackedVector2Array = []
	for x: int in range(-OVERSCAN, size.x + OVERSCAN, 16):
		line.append(Vector2(x, y + sin((x - size.x / 2.0) / 70.0 + _index) * 12.0))
	return line


func _river_y() -> float:
	return _trail.border_y(_index) - ceilf(_trail.plan[_index].count / 2.0) * Trail.STEP


func _is_in_river(y: float, margin: float) -> bool:
	return _chapter.has_river and absf(y - _river_y()) < RIVER_WIDTH / 2.0 + margin
