class_name MapMarker
extends Control
## The player's pin on the [Trail] that is its parent: at a stop, or hopping to the next.

const TILT := 1.05
const HOPS := 2
const HOP_HEIGHT := 22.0
## From the middle of a stop to that of its face.
const LIFT := Vector2(0, -3)
## How far the pin's tip is above this control, so that it touches a stop's rim.
const RIM := 25.0

## A level's index, and as a fraction how far the way to the next has been gone.
var along := 0.0:
	set(value):
		along = value
		_place()

@onready var _trail: Trail = get_parent()


func _ready() -> void:
	$Pin/Face.texture = BoardSkin.new().get_piece_texture(0, Piece.KIND_PLAIN)
	_trail.resized.connect(_place)


func breathe() -> void:
	Motion.breathe($Pin, 1.08, 1.4)


func _place() -> void:
	var gone := fmod(along, 1.0)
	var upright := minf(sin(gone * PI) * 2.0, 1.0)
	var hop := absf(sin(gone * PI * HOPS)) * HOP_HEIGHT
	position = _trail.level_point(along) + LIFT + Vector2(0.0, RIM * upright - hop)
	rotation = _lean_at(roundi(along)) * (1.0 - upright)
	$Pin/Face.rotation = -rotation


## Away from the next stop, which the pin would hide where the road runs straight up.
func _lean_at(index: int) -> float:
	return signf(_trail.level_point(index).x - _trail.level_point(index + 1).x) * TILT
