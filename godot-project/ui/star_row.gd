@tool
class_name StarRow
extends Control
## Three stars on an arch, as large as the control is high, of which the first are earned.

signal star_landed(index: int)

const FULL := preload("res://addons/matchthree/hud/art/star_full.svg")
const EMPTY := preload("res://addons/matchthree/hud/art/star_empty.svg")
const COUNT := 3
const SIDE_SIZE := 0.8
const SIDE_TILT := 0.26
const DROP_SECONDS := 0.22
const REST_SECONDS := 0.16

## Its fraction is how far the next star has dropped into place.
@export_range(0, 3) var earned := 0.0:
	set(value):
		earned = value
		queue_redraw()


func _draw() -> void:
	for index: int in COUNT:
		_draw_star(EMPTY, index, 1.0, 1.0)
	for index: int in mini(ceili(earned), COUNT):
		var landed := minf(earned - index, 1.0)
		_draw_star(FULL, index, lerpf(1.0 if Motion.reduced else 2.4, 1.0, landed), landed)


## Drops [param count] stars into place, one by one, with the tween that it returns.
func pop_in(count: int, delay: float) -> Tween:
	var tween := create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	tween.tween_interval(delay)
	for index: int in count:
		tween.tween_property(self, "earned", index + 1.0, DROP_SECONDS)
		tween.tween_callback(star_landed.emit.bind(index))
		tween.tween_interval(REST_SECONDS)
	return tween


func star_center(index: int) -> Vector2:
	var side := index - 1
	return size / 2.0 + Vector2(side * 0.86, absi(side) * 0.14) * size.y


func _draw_star(texture: Texture2D, index: int, swell: float, alpha: float) -> void:
	var extent := Vector2.ONE * size.y * swell * (1.0 if index == 1 else SIDE_SIZE)
	draw_set_transform(star_center(index), (index - 1) * SIDE_TILT)
	draw_texture_rect(texture, Rect2(-extent / 2.0, extent), false, Color(Color.WHITE, alpha))
