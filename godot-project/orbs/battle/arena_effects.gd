class_name ArenaEffects
extends Control
## What flies and floats over the arena. Points are in this control's coordinates.

const FLIGHT_SECONDS := 0.3
const MISSILE := Vector2(64, 64)
const RISE := 34.0

var _stamp: Label


func clear() -> void:
	for effect: Node in get_children():
		effect.queue_free()


func center_of(control: Control) -> Vector2:
	return get_global_transform().affine_inverse() * control.get_global_rect().get_center()


## Throws an orb along a curve. It bursts at [param end].
func launch(orb: Texture2D, start: Vector2, end: Vector2, on_arrival: Callable) -> void:
	var missile := Sprite2D.new()
	missile.texture = orb
	missile.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	missile.scale = MISSILE / orb.get_size()
	missile.position = start
	add_child(missile)
	var flight := missile.create_tween().set_trans(Tween.TRANS_QUAD).set_parallel()
	flight.set_speed_scale(Motion.speed).set_ease(Tween.EASE_OUT)
	flight.tween_property(missile, "position:x", end.x, FLIGHT_SECONDS)
	flight.tween_property(missile, "position:y", end.y, FLIGHT_SECONDS).set_ease(Tween.EASE_IN)
	flight.chain().tween_callback(on_arrival)
	flight.tween_property(missile, "scale", missile.scale * Motion.swollen(2.4), 0.15)
	flight.tween_property(missile, "modulate:a", 0.0, 0.15)
	flight.chain().tween_callback(missile.queue_free)


## A number that rises from [param spot] and fades.
func float_number(text: String, spot: Vector2, color: Color, font_size: int) -> void:
	var label := _add_number(text, spot, color, font_size)
	Motion.bump(label, 1.6)
	var rise := label.create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	rise.tween_property(label, "position:y", -RISE, 0.9).as_relative()


## A number that stays at [param spot] until it fades, or until the next takes its place.
func stamp_number(text: String, spot: Vector2, color: Color, font_size: int) -> void:
	if is_instance_valid(_stamp):
		_stamp.hide()
	_stamp = _add_number(text, spot, color, font_size)
	Motion.bump(_stamp)


func _add_number(text: String, spot: Vector2, color: Color, font_size: int) -> Label:
	var label := Label.new()
	label.theme_type_variation = &"DamageLabel"
	label.add_theme_color_override(&"font_color", color)
	label.add_theme_font_size_override(&"font_size", font_size)
	label.text = text
	add_child(label)
	label.position = spot - label.get_minimum_size() / 2.0
	var fade := label.create_tween()
	fade.tween_property(label, "modulate:a", 0.0, 0.25).set_delay(0.65)
	fade.tween_callback(label.queue_free)
	return label
