class_name BlockGestures
extends Node
## One finger or the mouse on the well: a drag moves the piece cell for cell, a tap turns it, a
## flick down drops it, and a swipe up holds it.

signal pressed(button: int)
signal released(button: int)

const NO_FINGER := -1
const MOUSE := -2
const TAP_SECONDS := 0.3
## Distances are in cells.
const TAP_REACH := 0.5
const SWIPE_REACH := 2.0
## A flick goes that far within this time before the finger lifts.
const FLICK_SECONDS := 0.12

var cell_size := 1.0

var _finger := NO_FINGER
var _clock := 0.0
## Where the finger has been, with the time as z.
var _path := PackedVector3Array()
## The point from which the next step is measured.
var _anchor: Vector2
var _has_left_spot := false


func _ready() -> void:
	forget()


func _process(delta: float) -> void:
	_clock += delta


## Ignores the rest of a gesture, whose piece is gone.
func forget() -> void:
	_finger = NO_FINGER
	set_process(false)


func follow(event: InputEvent) -> void:
	var finger := _finger_of(event)
	if finger == NO_FINGER:
		return
	var is_motion := event is InputEventScreenDrag or event is InputEventMouseMotion
	if event.is_pressed() and _finger == NO_FINGER:
		_finger = finger
		set_process(true)
		_anchor = event.position / cell_size
		_path = [Vector3(_anchor.x, _anchor.y, _clock)]
		_has_left_spot = false
	elif is_motion and finger == _finger:
		_drag(event.position / cell_size)
	elif finger == _finger:
		forget()
		if not event.is_canceled():
			_lift(event.position / cell_size)


func _finger_of(event: InputEvent) -> int:
	if event is InputEventScreenTouch or event is InputEventScreenDrag:
		return event.index
	var is_left: bool = event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT
	var is_real := event.device != InputEvent.DEVICE_ID_EMULATION
	return MOUSE if is_real and (is_left or event is InputEventMouseMotion) else NO_FINGER


func _drag(to: Vector2) -> void:
	var step := to - _point(-1)
	_path.append(Vector3(to.x, to.y, _clock))
	_has_left_spot = _has_left_spot or to.distance_to(_point(0)) > TAP_REACH
	# A finger never goes straight: what it strays across its way must not add up to a step.
	if absf(step.y) > absf(step.x):
		_anchor.x += step.x
	else:
		_anchor.y += step.y
	while absf(to.x - _anchor.x) >= 1.0:
		_tap(BlockWell.BUTTON_RIGHT if to.x > _anchor.x else BlockWell.BUTTON_LEFT)
		_anchor.x += signf(to.x - _anchor.x)
	while to.y - _anchor.y >= 1.0:
		_tap(BlockWell.BUTTON_SOFT_DROP)
		_anchor.y += 1.0


func _lift(at: Vector2) -> void:
	var recent := _path.size() - 1
	while recent > 0 and _clock - _path[recent].z < FLICK_SECONDS:
		recent -= 1
	var flick := at - _point(recent)
	var whole := at - _point(0)
	if flick.y > maxf(SWIPE_REACH, absf(flick.x)):
		_tap(BlockWell.BUTTON_HARD_DROP)
	elif -whole.y > maxf(SWIPE_REACH, absf(whole.x)):
		_tap(BlockWell.BUTTON_HOLD)
	elif not _has_left_spot and _clock - _path[0].z < TAP_SECONDS:
		_tap(BlockWell.BUTTON_CLOCKWISE)


func _point(index: int) -> Vector2:
	return Vector2(_path[index].x, _path[index].y)


func _tap(button: int) -> void:
	pressed.emit(button)
	released.emit(button)
