class_name Trail
extends Control
## The winding road of the map, from the bottom up, with a stop for each level and a gap before
## each chapter for its sign. It has scenery only around the part that is in view.

const CHAPTER_SIGN := preload("chapter_sign.tscn")
const STEP := 92.0
const SWING := 108.0
## Radians of the road's wave from one stop to the next.
const BEND := 0.9
const FOOT := 64.0
const HEADROOM := 190.0
const WIDTH := 40.0
const LEAST_LAST_STOPS := 10
const DOTS_PER_STEP := 6
const SAMPLES_PER_STEP := 12
## How far a sign or a prop reaches from its place, and the map under a notch.
const MARGIN := 220.0
## The same for a stop.
const STOP_MARGIN := 120.0
## Between these heights a sign fades, as its ends would stick out behind the total of stars.
const SIGN_GONE := 40.0
const SIGN_WHOLE := 80.0

## As [method GameManager.get_chapters] gives them.
var plan: Array[Dictionary] = []:
	set(value):
		if value != plan:
			_set_chapters([])
		plan = value
		_level_count = plan[-1].first + plan[-1].count if plan else 0
		_sign_stops = range(plan.size()).map(func(it: int) -> int: return plan[it].first + it)
		custom_minimum_size.y = FOOT + _stop_of(_level_count - 1) * STEP + HEADROOM
## How far the road has been walked, as [method level_point] takes it.
var reached := 0.0:
	set(value):
		reached = value
		queue_redraw()
## Makes a chapter's [Land], from the arguments of its constructor.
var make_land: Callable = Land.new

var _level_count := 0
var _sign_stops := []
## The chapters that are built, in order, and what they consist of.
var _chapters := []
var _lands: Dictionary[int, Land] = {}
var _signs: Dictionary[int, Control] = {}


func _draw() -> void:
	if _chapters.is_empty():
		return
	var first := _sign_stop(_chapters[0]) - 2
	var last := mini(_sign_stop(_chapters[-1] + 1), _stop_of(_level_count - 1))
	var road: PackedVector2Array = []
	for sample: int in range(first * SAMPLES_PER_STEP, last * SAMPLES_PER_STEP):
		road.append(_point_at(float(sample) / SAMPLES_PER_STEP))
	draw_polyline(road, get_theme_color(&"shadow", &"Trail"), WIDTH + 20.0, true)
	draw_polyline(road, get_theme_color(&"edge", &"Trail"), WIDTH + 8.0, true)
	draw_polyline(road, get_theme_color(&"road", &"Trail"), WIDTH, true)
	var walked := _stop_between(reached)
	for dot: int in range((first + 1) * DOTS_PER_STEP, last * DOTS_PER_STEP):
		var along := float(dot) / DOTS_PER_STEP
		var color := get_theme_color(&"walked" if along < walked else &"ahead", &"Trail")
		draw_circle(_point_at(along), 3.5, color, true, -1.0, true)


## The indexes of the levels in and around [param view].
func levels_in(view: Rect2, margin := STOP_MARGIN) -> Array:
	return range(_level_at(view.end.y + margin), _level_at(view.position.y - margin) + 1)


## Builds the chapters in and around [param view], and frees the others.
func show_scenery(view: Rect2) -> void:
	var levels := levels_in(view, MARGIN)
	_set_chapters(range(Chapter.of_level(levels[0], plan), Chapter.of_level(levels[-1], plan) + 1))
	for chapter: int in _signs:
		_lands[chapter].show_view(view)
		var post := _signs[chapter]
		post.position = _sign_point(chapter) - post.size / 2.0
		post.modulate.a = smoothstep(SIGN_GONE, SIGN_WHOLE, post.position.y - view.position.y)


## An [param index] with a fraction lies on the way to the next level.
func level_point(index: float) -> Vector2:
	return _point_at(_stop_between(index))


## The campaign's own, or else that of its scenery.
func title_of(chapter: int) -> String:
	return plan[chapter].title if plan[chapter].title else Chapter.at(chapter).title


## The height at which a chapter's land begins.
func border_y(chapter: int) -> float:
	return _point_at(_sign_stop(chapter) - 0.3).y


## Where the road swings out farthest, well inside a chapter.
func bends_of(chapter: int) -> PackedVector2Array:
	var bends: PackedVector2Array = []
	var half_wave := PI / BEND
	var stop := (ceilf((_sign_stop(chapter) + 1.5) / half_wave - 0.5) + 0.5) * half_wave
	while stop < _sign_stop(chapter + 1) - 1.5:
		bends.append(_point_at(stop))
		stop += half_wave
	return bends


## Sideways, to the middle of the road.
func distance_to_road(point: Vector2) -> float:
	return absf(point.x - _point_at(_stop_at(point.y)).x)


func _set_chapters(chapters: Array) -> void:
	if chapters == _chapters:
		return
	for chapter: int in _chapters:
		if chapter not in chapters:
			_lands[chapter].free()
			_signs[chapter].free()
			_lands.erase(chapter)
			_signs.erase(chapter)
	_chapters = chapters
	for chapter: int in chapters:
		if chapter not in _lands:
			_add_chapter(chapter)
		# What stands near a land's far edge reaches into the next one.
		move_child(_lands[chapter], 0)
	queue_redraw()


func _add_chapter(chapter: int) -> void:
	_lands[chapter] = make_land.call(self, chapter, chapter == plan.size() - 1)
	add_child(_lands[chapter])
	_signs[chapter] = CHAPTER_SIGN.instantiate()
	_signs[chapter].get_node("Lines/Number").number = chapter + 1
	_signs[chapter].get_node("Lines/Title").text = title_of(chapter)
	add_child(_signs[chapter])


func _sign_point(chapter: int) -> Vector2:
	var on_road := _point_at(_sign_stop(chapter))
	# A sign is wider than a stop, and must keep as clear of the screen's sides.
	return on_road.lerp(Vector2(size.x / 2.0, on_road.y), 0.65)


## The index of a level within a stop of the height [param y].
func _level_at(y: float) -> int:
	var stop := floori(_stop_at(y))
	return clampi(stop - _sign_stops.bsearch(stop, false), 0, _level_count - 1)


func _stop_at(y: float) -> float:
	return (size.y - FOOT - y) / STEP


## The land of the last chapter ends where a sign after it would stand, and is not cut short.
func _sign_stop(chapter: int) -> int:
	if chapter < plan.size():
		return _sign_stops[chapter]
	return _sign_stops[-1] + maxi(plan[-1].count, LEAST_LAST_STOPS) + 1


func _stop_of(index: int) -> int:
	return index + Chapter.of_level(index, plan) + 1


func _stop_between(index: float) -> float:
	return lerpf(_stop_of(floori(index)), _stop_of(ceili(index)), fmod(index, 1.0))


func _point_at(stop: float) -> Vector2:
	return Vector2(size.x / 2.0 - sin(stop * BEND) * SWING, size.y - FOOT - stop * STEP)
