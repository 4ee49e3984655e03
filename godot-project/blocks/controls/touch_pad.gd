class_name BlockTouchPad
extends HBoxContainer
## The buttons under the well. They read touches themselves, as a Button knows only one finger.

signal pressed(button: int)
signal released(button: int)

const HELD := Color(0.75, 0.75, 0.75)

var _adopted: Array[Control] = []


func _ready() -> void:
	adopt($Left, BlockWell.BUTTON_LEFT)
	adopt($SoftDrop, BlockWell.BUTTON_SOFT_DROP)
	adopt($Right, BlockWell.BUTTON_RIGHT)
	adopt($HardDrop, BlockWell.BUTTON_HARD_DROP)
	adopt($Counterclockwise, BlockWell.BUTTON_COUNTERCLOCKWISE)
	adopt($Clockwise, BlockWell.BUTTON_CLOCKWISE)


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
