class_name Tutor
extends Control
## A hand that shows a gesture again and again, with a line that explains it. It takes no input.
## To those who play by keys, it shows the key to press at each point instead.

const HAND := preload("res://art/hand.svg")
const FINGERTIP := Vector2(36, 8)
const HAND_SCALE := 0.8
const PRESS_SECONDS := 0.45
const LIFT_SECONDS := 0.8
const PIXELS_PER_SECOND := 130.0
const TRAIL := Color(1, 1, 1, 0.75)
## From the point that a key is for to the key's corner.
const KEY_ASIDE := Vector2(10, 10)
## How long each key is shown.
const KEY_SECONDS := 0.9

## Whether the key that began the gesture also ends it.
@export var drops := false

var _over: Control
## Gives the gesture's points in the coordinates of [member _over], which may be resized.
var _gesture: Callable
## Gives the height of the line's lower edge, likewise.
var _line_foot: Callable
var _clock := 0.0
var _line := ""
## The line for those who play by keys. Without one, they see the hand too.
var _keys_line := ""

@onready var _caption: Label = $Caption
@onready var _key: KeyCap = $Key


func _ready() -> void:
	add_to_group(InputDevice.WATCHERS)
	dismiss()


func _process(delta: float) -> void:
	_clock += delta
	queue_redraw()


func _draw() -> void:
	var path := points()
	if _over == null:
		return
	if _key.visible:
		_draw_keys(path)
	elif path:
		_draw_hand(path)
	_place_caption()


## Shows a drag along the points that [param gesture] gives, a tap if it gives one, or with
## none only the line.
func demonstrate(
	over: Control, gesture: Callable, line: String, line_foot: Callable, keys_line := ""
) -> void:
	_over = over
	_gesture = gesture
	_line_foot = line_foot
	_clock = 0.0
	_line = line
	_keys_line = keys_line
	set_process(not Motion.reduced)
	show()
	_on_device_changed()


func dismiss() -> void:
	_over = null
	set_process(false)
	hide()


## The gesture on show, in this control's coordinates.
func points() -> PackedVector2Array:
	if _over == null:
		return []
	return _from_over() * PackedVector2Array(_gesture.call())


func _on_device_changed() -> void:
	var by_keys := _keys_line != "" and InputDevice.has_keys()
	_key.visible = by_keys and not points().is_empty()
	_caption.text = _keys_line if by_keys else _line
	_caption.visible = _caption.text != ""
	queue_redraw()


func _draw_hand(path: PackedVector2Array) -> void:
	var curve := Curve2D.new()
	for point: Vector2 in path:
		curve.add_point(point)
	var length := curve.get_baked_length()
	var glide := clampf(length / PIXELS_PER_SECOND, 0.2, 3.0)
	var time := fmod(_clock, PRESS_SECONDS + glide + LIFT_SECONDS)
	if Motion.reduced:
		time = PRESS_SECONDS + glide
	var along := length * smoothstep(0.0, glide, time - PRESS_SECONDS)
	var lifted := smoothstep(0.2, LIFT_SECONDS - 0.2, time - PRESS_SECONDS - glide)
	var down := minf(smoothstep(0.0, PRESS_SECONDS - 0.1, time), 1.0 - lifted)
	var tip := curve.sample_baked(along) if length > 0.0 else path[0]
	for dot: int in ceili(along / 14.0):
		draw_circle(curve.sample_baked(dot * 14.0), 4.5, Color(TRAIL, down), true, -1.0, true)
	draw_circle(tip, lerpf(34.0, 20.0, down), Color(TRAIL, TRAIL.a * down), false, 4.0, true)
	draw_set_transform(tip, -0.35, Vector2.ONE * HAND_SCALE * lerpf(1.3, 1.0, down))
	draw_texture(HAND, -FINGERTIP, Color(Color.WHITE, minf(down * 2.0, 1.0)))


## One step picks, each further one moves by a cell, and a last one may drop.
func _draw_keys(path: PackedVector2Array) -> void:
	var step := floori(_clock / KEY_SECONDS) % (path.size() + int(drops))
	var reached := mini(step, path.size() - 1)
	var arrow := Vector2.ZERO
	if step > 0 and step == reached:
		arrow = path[step - 1].direction_to(path[step])
	var is_pad := InputDevice.is_gamepad()
	_key.show_key("A" if is_pad else "Enter", arrow, is_pad)
	_key.reset_size()
	_key.position = (path[reached] + KEY_ASIDE).min(size - _key.size)
	_key.scale = Motion.swollen(lerpf(0.8, 1.0, smoothstep(0.0, 0.2, fmod(_clock, KEY_SECONDS))))
	for index: int in range(1, path.size()):
		var dots := ceili(path[index - 1].distance_to(path[index]) / 14.0)
		for dot: int in dots:
			var place := path[index - 1].lerp(path[index], (dot + 1.0) / dots)
			draw_circle(place, 4.5, Color.WHITE, true, -1.0, true)
	draw_circle(path[reached], 26.0, Color.WHITE, false, 4.0, true)


func _from_over() -> Transform2D:
	return get_global_transform().affine_inverse() * _over.get_global_transform()


func _place_caption() -> void:
	_caption.reset_size()
	var foot := _from_over() * Vector2(_over.size.x / 2.0, _line_foot.call())
	_caption.position = (foot - _caption.size * Vector2(0.5, 1.0)).max(Vector2.ZERO)
