class_name Alarm
extends Control
## A red glow from the window's edges, which throbs once for each of the last moves or seconds.

const COLOR := Color(1.0, 0.12, 0.2, 0.85)
const DEPTH := 110.0
## What remains of the glow between throbs.
const EMBER := 0.35

var _throb: Tween


func _ready() -> void:
	calm()


func _draw() -> void:
	var outer := _corners(SafeArea.window_around(self))
	var inner := _corners(SafeArea.window_around(self).grow(-DEPTH))
	var colors: PackedColorArray = [COLOR, COLOR, Color(COLOR, 0.0), Color(COLOR, 0.0)]
	for side: int in outer.size():
		draw_polygon([outer[side - 1], outer[side], inner[side], inner[side - 1]], colors)


func throb() -> void:
	calm()
	show()
	_throb = create_tween().set_trans(Tween.TRANS_SINE)
	if not Motion.reduced:
		_throb.tween_property(self, "modulate:a", 1.0, 0.12).from(EMBER)
	_throb.tween_property(self, "modulate:a", EMBER, 0.7)


func calm() -> void:
	if _throb:
		_throb.kill()
	modulate.a = EMBER
	hide()


func _corners(box: Rect2) -> PackedVector2Array:
	var start := box.position
	return [start, Vector2(box.end.x, start.y), box.end, Vector2(start.x, box.end.y)]
