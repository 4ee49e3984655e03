class_name SyntheticInput
## Feeds events to [Input] as a mouse, a finger or a keyboard would. Points are window pixels.


## Where a point local to [param item] is in the window.
static func window_point(item: CanvasItem, local: Vector2) -> Vector2:
	var to_window := item.get_viewport().get_final_transform()
	return to_window * item.get_global_transform_with_canvas() * local


static func center_of(control: Control) -> Vector2:
	return window_point(control, control.size / 2.0)


static func mouse_move(from: Vector2, to: Vector2, held := false) -> void:
	var event := InputEventMouseMotion.new()
	event.position = to
	event.global_position = to
	event.relative = to - from
	event.screen_relative = to - from
	event.button_mask = MOUSE_BUTTON_MASK_LEFT if held else 0
	_send(event)


static func mouse_button(at: Vector2, pressed: bool, button := MOUSE_BUTTON_LEFT) -> void:
	var event := InputEventMouseButton.new()
	event.position = at
	event.global_position = at
	event.button_index = button
	event.button_mask = 1 << (button - 1) if pressed else 0
	event.pressed = pressed
	_send(event)


static func touch(at: Vector2, pressed: bool, finger := 0) -> void:
	var event := InputEventScreenTouch.new()
	event.position = at
	event.index = finger
	event.pressed = pressed
	_send(event)


static func touch_move(from: Vector2, to: Vector2, finger := 0) -> void:
	var event := InputEventScreenDrag.new()
	event.position = to
	event.index = finger
	event.relative = to - from
	event.screen_relative = to - from
	_send(event)


static func key(code: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.pressed = pressed
	_send(event)


## A whole left-button gesture at once; a click when both points are the same.
static func mouse_stroke(from: Vector2, to: Vector2) -> void:
	mouse_move(from, from)
	mouse_button(from, true)
	if to != from:
		mouse_move(from, to, true)
	mouse_button(to, false)


static func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
