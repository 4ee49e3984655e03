@tool
class_name FitBox
extends Container
## Centers its children, scaled down if they are too wide for it.


func _notification(what: int) -> void:
	if what != NOTIFICATION_SORT_CHILDREN:
		return
	for child: Control in get_children():
		child.size = child.get_combined_minimum_size()
		child.scale = Vector2.ONE * minf(1.0, size.x / maxf(child.size.x, 1.0))
		child.position = (size - child.size * child.scale) / 2.0


func _get_minimum_size() -> Vector2:
	var height := 0.0
	for child: Control in get_children():
		height = maxf(height, child.get_combined_minimum_size().y)
	return Vector2(0.0, height)
