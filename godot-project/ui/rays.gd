extends Control
## Golden rays behind a prize. They open, turn for a while, and come to rest.

const COUNT := 14
const RADIUS := 150.0
const GOLD := Color("ffc21f")


func _ready() -> void:
	if not Motion.reduced:
		var tween := create_tween().set_parallel().set_ease(Tween.EASE_OUT)
		tween.tween_property(self, "scale", Vector2.ONE, 0.8).from(Vector2.ONE * 0.1)
		tween.tween_property(self, "rotation", 1.6, Motion.BREATHING_SECONDS).set_trans(
			Tween.TRANS_SINE
		)


func _draw() -> void:
	var colors: PackedColorArray = [GOLD, Color(GOLD, 0.0), Color(GOLD, 0.0)]
	for ray: int in COUNT:
		var tip := Vector2.from_angle(TAU * ray / COUNT) * RADIUS
		draw_polygon([Vector2.ZERO, tip, tip.rotated(PI / COUNT)], colors)
