class_name Mascots
extends Control
## Two fruit on the ends of a popup's ribbon, who cheer or mope for a while. It fills the ribbon.

const GLAD: Array[Texture2D] = [
	preload("res://art/mascots/glad_strawberry.svg"), preload("res://art/mascots/glad_pumpkin.svg")
]
const SAD: Array[Texture2D] = [
	preload("res://art/mascots/sad_blueberry.svg"), preload("res://art/mascots/sad_pear.svg")
]
## Where the feet stand: beyond the ribbon's end, and below its top.
const FOOT := Vector2(22, 78)
const HOP_HEIGHT := 12.0
const BEAT_SECONDS := 0.55
const BEATS := 8.0

@export var is_glad := true

var _beat := 0.0


func _ready() -> void:
	set_notify_transform(true)
	if not Motion.reduced:
		create_tween().tween_method(_set_beat, 0.0, BEATS, BEATS * BEAT_SECONDS)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		queue_redraw()


func _draw() -> void:
	var window := get_global_transform().affine_inverse() * get_viewport_rect()
	for index: int in 2:
		var side := index * 2.0 - 1.0
		var picture := (GLAD if is_glad else SAD)[index]
		var foot := Vector2(size.x * index + FOOT.x * side, FOOT.y)
		# A tall card or a long title leaves little room.
		var reach := picture.get_size() * Vector2(0.55, 1.0)
		foot = foot.clamp(window.position + reach, window.end - reach)
		var shape := Vector2.ONE
		if is_glad:
			foot.y -= absf(sin(_beat * PI)) * HOP_HEIGHT
		else:
			shape += Vector2(0.04, -0.07) * sin(_beat * PI / 4.0) ** 2.0
		draw_set_transform(foot, side * (0.12 if is_glad else -0.06), shape)
		draw_texture(picture, -picture.get_size() * Vector2(0.5, 1.0))


func _set_beat(beat: float) -> void:
	_beat = beat
	queue_redraw()
