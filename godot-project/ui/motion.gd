class_name Motion
## Small movements that several scenes share.


## Jumps to [param swell] times the size and springs back.
static func bump(control: Control, swell := 1.3) -> void:
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var tween := control.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	tween.tween_property(control, "scale", Vector2.ONE, 0.3).from(Vector2.ONE * swell)


## Swells and shrinks gently for as long as the control is processed.
static func breathe(control: Control, swell: float, seconds: float) -> void:
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var tween := control.create_tween().set_loops().set_trans(Tween.TRANS_SINE)
	tween.tween_property(control, "scale", Vector2.ONE * swell, seconds / 2.0)
	tween.tween_property(control, "scale", Vector2.ONE, seconds / 2.0)
