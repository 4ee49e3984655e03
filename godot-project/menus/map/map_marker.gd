class_name MapMarker
extends Control
## The player's pin on the [Trail] that is its parent: at a stop, or hopping to the next.

const TILT := 1.05
const LOW_TILT := 1.75
const HOPS := 2
const HOP_HEIGHT := 22.0
## From the middle of a stop to that of its face.
const LIFT := Vector2(0, -3)
## How far the pin's tip is above this control, so that it touches a stop's rim.
const RIM := 25.0
## From this control to the middle of the pin's head, and the room that the head takes.
const HEAD := Vector2(0, -67)
const HEAD_RADIUS := 26.0
## The group of the controls that the pin should not cover.
const SIGNS := &"map_signs"

## A level's index, and as a fraction how far the way to the next has been gone.
var along := 0.0:
	set(value):
		along = value
		stand()

@onready var _trail: Trail = get_parent()


func _ready() -> void:
	$Pin/Face.texture = BoardSkin.new().get_piece_texture(0, Piece.KIND_PLAIN)
	_trail.resized.connect(stand)


func breathe() -> void:
	Motion.breathe($Pin, 1.08, 1.4)


## Call it again when there are new signs.
func stand() -> void:
	var gone := fmod(along, 1.0)
	var upright := minf(sin(gone * PI) * 2.0, 1.0)
	var hop := absf(sin(gone * PI * HOPS)) * HOP_HEIGHT
	position = _trail.level_point(along) + LIFT + Vector2(0.0, RIM * upright - hop)
	rotation = _lean_at(roundi(along)) * (1.0 - upright)
	$Pin/Face.rotation = -rotation


## Away from the next stop, which the pin would hide where the road runs straight up. Where a sign
## is in the way, it lies lower on the other side.
func _lean_at(index: int) -> float:
	var lean := signf(_trail.level_point(index).x - _trail.level_point(index + 1).x) * TILT
	var head := _trail.level_point(index) + LIFT + HEAD.rotated(lean)
	var to_trail := _trail.get_global_transform().affine_inverse()
	for post: Control in get_tree().get_nodes_in_group(SIGNS) if is_inside_tree() else []:
		var rect := to_trail * post.get_global_rect()
		if head.distance_to(head.clamp(rect.position, rect.end)) < HEAD_RADIUS:
			return -signf(lean) * LOW_TILT
	return lean
