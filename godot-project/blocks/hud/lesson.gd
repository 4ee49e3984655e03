class_name BlockLesson
extends Node
## Shows a move, a turn and a drop, each until the player has done it: with a hand to those who
## point, and with keys or a gamepad's buttons to those who have them.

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
## Where the keys stand: under that line, or else clear of the piece.
const KEYS_ROW_WITH_HAND := 14
const KEYS_ROW := 9
## A player who has placed this many pieces needs no more of it.
const MOST_PIECES := 4

@export var well: BlockWell
@export var tutor: Tutor
@export var prompt: KeyPrompt

var bindings: BlockBindings
var is_by_touch := false:
	set(value):
		if value != is_by_touch:
			is_by_touch = value
			_show_step()

var _step := Step.DONE
var _pieces := 0
var _is_on_show := false


func _ready() -> void:
	well.countdown_ended.connect(_set_on_show.bind(true))
	well.resized.connect(_show_step)
	add_to_group(InputDevice.WATCHERS)
	well.piece_shifted.connect(_pass.bind(Step.MOVE))
	well.piece_turned.connect(_pass.bind(Step.TURN))
	well.piece_dropped.connect(_pass.bind(Step.DROP).unbind(1))
	well.piece_locked.connect(_on_piece_locked)


func begin(is_wanted: bool) -> void:
	_step = Step.MOVE if is_wanted else Step.DONE
	_pieces = 0


## Until the next countdown ends.
func put_away() -> void:
	_set_on_show(false)


func _set_on_show(is_on_show: bool) -> void:
	_is_on_show = is_on_show
	_show_step()


func _pass(step: Step) -> void:
	if step == _step:
		_step = (_step + 1) as Step
		_show_step()


func _on_device_changed() -> void:
	_show_step()


func _on_piece_locked() -> void:
	_pieces += 1
	if _pieces == MOST_PIECES:
		_step = Step.DONE
		_show_step()


func _show_step() -> void:
	tutor.dismiss()
	prompt.hide()
	if _step == Step.DONE or not _is_on_show:
		return
	if InputDevice.has_keys():
		_show_keys([tr("Move"), tr("Turn"), tr("Drop")][_step], KEYS_ROW)
		return
	var line: String = [tr("Drag to move"), tr("Tap to turn"), tr("Flick down to drop")][_step]
	var line_foot := func() -> float: return _center_of(Vector2i(0, LINE_ROW)).y
	tutor.demonstrate(well, GESTURES[_step].map.bind(_center_of), line, line_foot)
	# Beside a mouse lies a keyboard, which plays better.
	if not is_by_touch:
		_show_keys(tr("or"), KEYS_ROW_WITH_HAND)


func _show_keys(word: String, row: int) -> void:
	prompt.prompt(word, bindings, ACTIONS[_step], InputDevice.is_gamepad())
	prompt.position.y = well.get_cell_rect(Vector2i(0, row)).position.y


func _center_of(cell: Vector2i) -> Vector2:
	return well.get_cell_rect(cell).get_center()
