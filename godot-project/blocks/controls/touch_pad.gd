class_name BlockTouchPad
extends Control
## The buttons under the well, or in the lower corners of a wide screen. They read touches
## themselves, as a Button knows only one finger.

signal pressed(button: int)
signal released(button: int)

const HELD := Color(0.75, 0.75, 0.75)
const BUTTON := Vector2(78, 76)
const GAP := 4.0
const MARGIN := 6.0
## How much larger they are in the corners, at the least and at the most.
const LEAST_ZOOM := 1.4
const MOST_ZOOM := 1.9

var _adopted: Array[Control] = []


func _ready() -> void:
	adopt($Left, BlockWell.BUTTON_LEFT)
	adopt($SoftDrop, BlockWell.BUTTON_SOFT_DROP)
	adopt($Right, BlockWell.BUTTON_RIGHT)
	adopt($HardDrop, BlockWell.BUTTON_HARD_DROP)
	adopt($Counterclockwise, BlockWell.BUTTON_COUNTERCLOCKWISE)
	adopt($Clockwise, BlockWell.BUTTON_CLOCKWISE)


## Stands the buttons in a [param room] whose middle [param column] is taken. Returns how much of
## that column's height they need.
func lay_out(room: Vector2, column: float) -> float:
	var zoom := minf((room.x - column) / 2.0 / (2.0 * (BUTTON.x + GAP + MARGIN)), MOST_ZOOM)
	var is_in_corners := zoom >= LEAST_ZOOM
	scale = Vector2.ONE * (zoom if is_in_corners else 1.0)
	size = room / scale
	var step := BUTTON + Vector2.ONE * GAP
	var low := size.y - MARGIN - BUTTON.y
	if is_in_corners:
		var pair := step.x + BUTTON.x
		var far := size.x - 2.0 * MARGIN - pair
		_line_up([$Left, $Right], Vector2(2.0 * MARGIN, low - step.y), BUTTON.x)
		_line_up([$SoftDrop], Vector2(2.0 * MARGIN, low), pair)
		_line_up([$Counterclockwise, $Clockwise], Vector2(far, low - step.y), BUTTON.x)
		_line_up([$HardDrop], Vector2(far, low), pair)
		return 0.0
	var right := (size.x + column) / 2.0 - 3.0 * step.x + GAP
	_line_up([$Left, $SoftDrop, $Right], Vector2((size.x - column) / 2.0, low), BUTTON.x)
	_line_up([$HardDrop, $Counterclockwise, $Clockwise], Vector2(right, low), BUTTON.x)
	return step.y


## Makes any control work one of the well's buttons.
func adopt(control: Control, button: int) -> void:
	_adopted.append(control)
	control.gui_input.connect(_on_input.bind(control, button))
	# A hidden control never hears of the finger that lifts from it.
	control.hidden.connect(_set_down.bind(false, control, button))


## Shows every button as up. The well lets go of them itself when it pauses or starts.
func forget() -> void:
	for control: Control in _adopted:
		control.modulate = Color.WHITE


func _line_up(buttons: Array[Control], corner: Vector2, width: float) -> void:
	for index: int in buttons.size():
		buttons[index].position = corner + Vector2(index * (width + GAP), 0.0)
		buttons[index].size = Vector2(width, BUTTON.y)


func _on_input(event: InputEvent, control: Control, button: int) -> void:
	var is_click: bool = event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT
	if (
		(is_click or event is InputEventScreenTouch)
		and event.device != InputEvent.DEVICE_ID_EMULATION
	):
		_set_down(event.is_pressed(), control, button)


func _set_down(is_down: bool, control: Control, button: int) -> void:
	if is_down != (control.modulate == HELD):
		control.modulate = HELD if is_down else Color.WHITE
		(pressed if is_down else released).emit(button)
