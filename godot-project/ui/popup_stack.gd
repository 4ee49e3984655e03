class_name PopupStack
extends Control
## Shows the newest of the open popups over a dimmed screen.

signal opened
signal changed

const DIM_SECONDS := 0.2

var _open: Array[Dialog] = []
var _dimming: Tween

@onready var _dim: ColorRect = $Dim


func open(scene: PackedScene) -> Dialog:
	var popup := scene.instantiate() as Dialog
	var below := top()
	_open.append(popup)
	add_child(popup)
	_on_changed()
	if below:
		below.step_aside()
	popup.ease_in()
	opened.emit()
	return popup


## Opens a popup that leads back to whatever is under it.
func open_over(scene: PackedScene) -> Dialog:
	var popup := open(scene)
	popup.dismissed.connect(close_top)
	return popup


func top() -> Dialog:
	return null if _open.is_empty() else _open[-1]


func close_top() -> void:
	_open.pop_back().ease_out_and_free()
	_on_changed()
	if top():
		top().ease_in()


func close_all() -> void:
	while top():
		_open.pop_back().ease_out_and_free()
	_on_changed()


func _on_changed() -> void:
	_dim.mouse_filter = MOUSE_FILTER_STOP if top() else MOUSE_FILTER_IGNORE
	if _dimming:
		_dimming.kill()
	_dimming = create_tween()
	_dimming.tween_property(_dim, "modulate:a", 1.0 if top() else 0.0, DIM_SECONDS)
	changed.emit()
