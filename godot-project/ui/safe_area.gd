class_name SafeArea
extends Control
## Keeps its children clear of notches and system bars. Where less than the size that the screens
## are laid out for is left, it scales them down.

var platform := Platform.new()


func _ready() -> void:
	get_window().size_changed.connect(_fit)
	get_parent_control().resized.connect(_fit)
	_fit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_RESUMED:
		_fit()


## The whole window, in the coordinates of [param item].
static func window_around(item: CanvasItem) -> Rect2:
	return item.get_global_transform().affine_inverse() * item.get_viewport_rect()


func _fit() -> void:
	var to_canvas := get_viewport().get_final_transform().affine_inverse()
	var area := (to_canvas * platform.safe_area(get_window())).intersection(get_viewport_rect())
	if not area.has_area():
		area = get_viewport_rect()
	var room := area.size / Vector2(get_window().content_scale_size)
	scale = Vector2.ONE * minf(1.0, minf(room.x, room.y))
	position = area.position
	size = area.size / scale
