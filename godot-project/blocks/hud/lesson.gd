class_name BlockLesson
extends Node
## Has the hand show a move, a turn and a drop, each until the player has done it.

enum Step { MOVE, TURN, DROP, DONE }

## The cells that the hand passes in each step.
const GESTURES: Array[Array] = [
	[Vector2i(4, 7), Vector2i(7, 7), Vector2i(2, 7)],
	[Vector2i(5, 7)],
	[Vector2i(5, 5), Vector2i(5, 9)],
]
const ACTIONS: Array[Array] = [
	[&"blocks_left", &"blocks_right"], [&"blocks_clockwise"], [&"blocks_hard_drop"]
]
## Below the hand, and above where pieces land.
const LINE_ROW := 13
## A player who has placed this many pieces needs no more of it.
const MOST_PIECES := 4

@export var well: BlockWell
@export var tutor: Tutor

var bindings: BlockBindings
var is_by_touch := false

var _step := Step.DONE
var _pieces := 0


func _ready() -> void:
	well.countdown_ended.connect(_show_step)
	well.piece_shifted.connect(_pass.bind(Step.MOVE))
	well.piece_turned.connect(_pass.bind(Step.TURN))
	well.piece_dropped.connect(_pass.bind(Step.DROP).unbind(1))
	well.piece_locked.connect(_on_piece_locked)


func begin(is_wanted: bool) -> void:
	_step = Step.MOVE if is_wanted else Step.DONE
	_pieces = 0


func _pass(step: Step) -> void:
	if step == _step:
		_step = (_step + 1) as Step
		_show_step()


func _on_piece_locked() -> void:
	_pieces += 1
	if _pieces == MOST_PIECES:
		_step = Step.DONE
		_show_step()


func _show_step() -> void:
	if _step == Step.DONE or well.paused:
		tutor.dismiss()
	else:
		var line_foot := func() -> float: return _center_of(Vector2i(0, LINE_ROW)).y
		tutor.demonstrate(well, GESTURES[_step].map.bind(_center_of), _line(), line_foot)


func _center_of(cell: Vector2i) -> Vector2:
	return well.get_cell_rect(cell).get_center()


func _line() -> String:
	if is_by_touch:
		return [tr("Drag to move"), tr("Tap to turn"), tr("Flick down to drop")][_step]
	var has_pad := not Input.get_connected_joypads().is_empty()
	var slot := BlockBindings.Slot.PAD if has_pad else BlockBindings.Slot.KEY
	var keys := " / ".join(ACTIONS[_step].map(bindings.name_of.bind(slot)))
	return [tr("Move: %s"), tr("Turn: %s"), tr("Drop: %s")][_step] % keys
