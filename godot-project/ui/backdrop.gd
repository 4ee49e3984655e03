@tool
class_name Backdrop
extends Control
## A picture that reaches every edge of the window, also behind a notch. It keeps its own size
## unless the window needs more.

@export var texture: Texture2D:
	set(value):
		texture = value
		queue_redraw()
## The point of the picture, from its center, that stays at the center of this control.
@export var pin := Vector2.ZERO


func _ready() -> void:
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED:
		queue_redraw()


func _draw() -> void:
	if texture:
		draw_texture_rect(texture, picture_rect(), false)


## Where the picture is drawn, in this control's coordinates.
func picture_rect() -> Rect2:
	var middle := size / 2.0
	var before := texture.get_size() / 2.0 + pin
	var after := texture.get_size() / 2.0 - pin
	var window := Rect2(Vector2.ZERO, size)
	if not Engine.is_editor_hint():
		window = SafeArea.window_around(self)
	var needed := ((middle - window.position) / before).max((window.end - middle) / after)
	var zoom := maxf(1.0, maxf(needed.x, needed.y))
	return Rect2(middle - before * zoom, texture.get_size() * zoom)
