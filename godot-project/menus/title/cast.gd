extends Control
## The fruit on the title's meadow. They hop in turn for a while, and then stand still.

const EXTENT := 84.0
const HOP_HEIGHT := 26.0
const HOP_SECONDS := 0.5
const SQUASH_SECONDS := 0.22
const TURN_SECONDS := 0.3
const ROUNDS := 3
const SHADOW := Color("1f75304d")
## Each color's foot, from this control's origin, and its size as z. Far ones come first.
const PLACES: Dictionary[int, Vector3] = {
	3: Vector3(-218, 252, 0.9),
	5: Vector3(214, 254, 0.9),
	1: Vector3(-196, 314, 1.0),
	0: Vector3(182, 314, 1.0),
	4: Vector3(112, 446, 1.2),
	2: Vector3(-92, 470, 1.25),
}

var _skin := BoardSkin.new()
## A texture must outlive the frame in which it is drawn.
var _pictures := PLACES.keys().map(_skin.get_piece_texture.bind(Piece.KIND_PLAIN))
var _clock := 0.0
var _hopping: Tween


func _draw() -> void:
	for turn: int in PLACES.size():
		var place: Vector3 = PLACES.values()[turn]
		var foot := Vector2(place.x, place.y)
		var time := _time_of(turn)
		var lift := sin(minf(time / HOP_SECONDS, 1.0) * PI)
		var squash := sin(clampf((time - HOP_SECONDS) / SQUASH_SECONDS, 0.0, 1.0) * PI) * 0.14
		draw_set_transform(foot, 0.0, Vector2.ONE * place.z * (1.0 - lift * 0.3))
		draw_ellipse(Vector2(0, -5), 30.0, 7.0, SHADOW, true, -1.0, true)
		var shape := Vector2(1.0 + squash, 1.0 - squash) * place.z
		draw_set_transform(foot - Vector2(0, lift * HOP_HEIGHT), -signf(foot.x) * 0.1, shape)
		draw_texture_rect(_pictures[turn], Rect2(-EXTENT / 2.0, -EXTENT, EXTENT, EXTENT), false)


func hop() -> void:
	if _hopping:
		_hopping.kill()
	var seconds := 0.0 if Motion.reduced else (ROUNDS + 0.5) * _round_seconds()
	_hopping = create_tween()
	_hopping.tween_method(_set_clock, 0.0, seconds, seconds)


func _set_clock(seconds: float) -> void:
	_clock = seconds
	queue_redraw()


## Since this one last took off.
func _time_of(turn: int) -> float:
	return fmod(
		clampf(_clock - turn * TURN_SECONDS, 0.0, ROUNDS * _round_seconds() - 0.01),
		_round_seconds()
	)


func _round_seconds() -> float:
	return PLACES.size() * TURN_SECONDS
