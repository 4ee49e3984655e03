class_name Motion
## Small movements that several scenes share, and how much movement the player wants.

## A menu that is left alone comes to rest after this, and then costs nothing to show.
const BREATHING_SECONDS := 6.0
const BREATH := &"breath"

## Nothing swells, shakes, flashes or flies for show. Fades remain.
static var reduced := false
## Of all that the player must wait for.
static var speed := 1.0


## Jumps to [param swell] times the size and springs back.
static func bump(control: Control, swell := 1.3) -> void:
	if reduced:
		return
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var tween := control.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	tween.tween_property(control, "scale", Vector2.ONE, 0.3).from(Vector2.ONE * swell)


## Rocks from side to side, and settles.
static func wobble(control: Control, radians := 0.16) -> void:
	if reduced:
		return
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var tween := control.create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(control, "rotation", 0.0, 0.7).from(radians)


## Swells and shrinks gently for a while, each breath taking [param seconds].
static func breathe(control: Control, swell: float, seconds: float) -> void:
	if control.has_meta(BREATH):
		(control.get_meta(BREATH) as Tween).kill()
	control.pivot_offset_ratio = Vector2(0.5, 0.5)
	var breaths := 0.0 if reduced else ceilf(BREATHING_SECONDS / seconds)
	var tween := control.create_tween()
	tween.tween_method(_breathe.bind(control, swell), 0.0, breaths, breaths * seconds)
	control.set_meta(BREATH, tween)


## [param swell] as a scale, or the plain size if motion is reduced.
static func swollen(swell: float) -> Vector2:
	return Vector2.ONE if reduced else Vector2.ONE * swell


static func _breathe(breaths: float, control: Control, swell: float) -> void:
	control.scale = swollen(lerpf(1.0, swell, (1.0 - cos(breaths * TAU)) / 2.0))
