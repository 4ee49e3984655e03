class_name Trail
extends Control
## The winding road of the map, from the bottom up, with a stop for each level and a gap before
## each chapter for its sign.

const STEP := 92.0
const SWING := 108.0
## Radians of the road's wave from one stop to the next.
const BEND := 0.9
const FOOT := 64.0
const HEADROOM := 190.0
const WIDTH := 40.0
const DOTS_PER_STEP := 6
const SAMPLES_PER_STEP := 12

var level_count := 0:
	set(value):
		level_count = value
		custom_minimum_size.y = FOOT + _stop_of(level_count - 1) * STEP + HEADROOM
		queue_redraw()
## How far the road has been walked, as [method level_point] takes it.
var reached := 0.0:
	set(value):
		reached = value
		queue_redraw()


func _draw() -> void:
	var road: PackedVector2Array = []
	for sample: int in range(-2 * SAMPLES_PER_STEP, _stop_of(level_count - 1) * SAMPLES_PER_STEP):
		road.append(_point_at(float(sample) / SAMPLES_PER_STEP))
	draw_polyline(road, get_theme_color(&"shadow", &"Trail"), WIDTH + 20.0, true)
	draw_polyline(road, get_theme_color(&"edge", &"Trail"), WIDTH + 8.0, true)
	draw_polyline(road, get_theme_color(&"road", &"Trail"), WIDTH, true)
	var walked := _stop_between(reached)
	for dot: int in range(-DOTS_PER_STEP, _stop_of(level_count - 1) * DOTS_PER_STEP):
		var along := float(dot) / DOTS_PER_STEP
		var color := get_theme_color(&"walked" if along < walked else &"ahead", &"Trail")
		draw_circle(_point_at(along), 3.5, color, true, -1.0, true)


## An [param index] with a fraction lies on the way to the next level.
func level_point(index: float) -> Vector2:
	return _point_at(_stop_between(index))


func sign_point(chapter: int) -> Vector2:
	var on_road := _point_at(_sign_stop(chapter))
	# A sign is wider than a stop, and must keep as clear of the screen's sides.
	return on_road.lerp(Vector2(size.x / 2.0, on_road.y), 0.65)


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
	return absf(point.x - _point_at((size.y - FOOT - point.y) / STEP).x)


func _sign_stop(chapter: int) -> int:
	return _stop_of(chapter * Chapter.LENGTH) - 1


func _stop_of(index: int) -> int:
	return index + Chapter.of_level(index) + 1


func _stop_between(index: float) -> float:
	return lerpf(_stop_of(floori(index)), _stop_of(ceili(index)), fmod(index, 1.0))


func _point_at(stop: float) -> Vector2:
	return Vector2(size.x / 2.0 - sin(stop * BEND) * SWING, size.y - FOOT - stop * STEP)
