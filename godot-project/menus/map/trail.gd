class_name Trail
extends Control
## The winding road of the map, from the bottom up, with a stop for each level and a gap before
## each chapter for its sign.

const CHAPTER_LENGTH := 10
const STEP := 92.0
const SWING := 128.0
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
## The index of the farthest level that is open.
var reached := 0:
	set(value):
		reached = value
		queue_redraw()


static func chapter_of(index: int) -> int:
	@warning_ignore("integer_division")
	return index / CHAPTER_LENGTH


func _draw() -> void:
	var road: PackedVector2Array = []
	for sample: int in range(-2 * SAMPLES_PER_STEP, _stop_of(level_count - 1) * SAMPLES_PER_STEP):
		road.append(_point_at(float(sample) / SAMPLES_PER_STEP))
	draw_polyline(road, get_theme_color(&"shadow", &"Trail"), WIDTH + 20.0, true)
	draw_polyline(road, get_theme_color(&"edge", &"Trail"), WIDTH + 8.0, true)
	draw_polyline(road, get_theme_color(&"road", &"Trail"), WIDTH, true)
	for dot: int in range(-DOTS_PER_STEP, _stop_of(level_count - 1) * DOTS_PER_STEP):
		var along := float(dot) / DOTS_PER_STEP
		var color := get_theme_color(&"walked" if along < _stop_of(reached) else &"ahead", &"Trail")
		draw_circle(_point_at(along), 3.5, color, true, -1.0, true)


func level_point(index: int) -> Vector2:
	return _point_at(_stop_of(index))


func sign_point(chapter: int) -> Vector2:
	return _point_at(_stop_of(chapter * CHAPTER_LENGTH) - 1)


func _stop_of(index: int) -> int:
	return index + chapter_of(index) + 1


func _point_at(stop: float) -> Vector2:
	return Vector2(size.x / 2.0 - sin(stop * BEND) * SWING, size.y - FOOT - stop * STEP)
