class_name BlockBindingsPage
extends GridContainer
## Each action with its two keys, or else its gamepad button. A pressed slot takes the next input.

## A change was not made, for this reason.
signal refused(why: String)
signal listening_changed(is_listening: bool)

const ACTION_SLOTS := preload("action_slots.tscn")
const PLUS := preload("res://art/icons/plus.svg")

var _bindings: BlockBindings
## The action and the slot of each button.
var _slots: Dictionary[Button, Array] = {}
## The one that waits for a key.
var _listening: Button


func _ready() -> void:
	for action: StringName in BlockBindings.DEFAULTS:
		_add_slots(action)


func _input(event: InputEvent) -> void:
	if _listening == null or not event.is_pressed() or event.is_echo():
		return
	var slot := _slots[_listening]
	var wants_pad: bool = slot[1] == BlockBindings.Slot.PAD
	var needy := &""
	if event is InputEventKey:
		if event.physical_keycode == KEY_DELETE:
			needy = _bindings.bind(slot[0], slot[1], BlockBindings.UNBOUND)
		elif event.physical_keycode not in [KEY_NONE, KEY_ESCAPE] and not wants_pad:
			needy = _bindings.bind(slot[0], slot[1], event.physical_keycode)
	elif event is InputEventJoypadButton:
		if wants_pad and event.button_index != JOY_BUTTON_START:
			needy = _bindings.bind(slot[0], slot[1], event.button_index)
	elif event is not InputEventMouseButton:
		return
	get_viewport().set_input_as_handled()
	_listen(null)
	if needy:
		refused.emit(tr("“%s” would be left with nothing to press.") % _title_of(needy))


func edit(bindings: BlockBindings) -> void:
	_bindings = bindings
	_show_bindings()


func reset(is_pad: bool) -> void:
	_bindings.reset(is_pad)
	_show_bindings()


func show_device(is_pad: bool) -> void:
	for button: Button in _slots:
		button.visible = is_pad == (_slots[button][1] == BlockBindings.Slot.PAD)


func _add_slots(action: StringName) -> void:
	var group := ACTION_SLOTS.instantiate()
	add_child(group)
	group.get_node("Title").text = _title_of(action)
	var slot_names := [tr("Key"), tr("Other key"), tr("Gamepad")]
	for slot: int in BlockBindings.Slot.values():
		var button := group.get_node("Slots").get_child(slot) as Button
		button.name = action.trim_prefix("blocks_").to_pascal_case() + button.name
		button.accessibility_name = "%s, %s" % [_title_of(action), slot_names[slot]]
		button.pressed.connect(_listen.bind(button))
		_slots[button] = [action, slot]


func _title_of(action: StringName) -> String:
	var titles := {
		&"blocks_left": tr("Move left"),
		&"blocks_right": tr("Move right"),
		&"blocks_soft_drop": tr("Soft drop"),
		&"blocks_hard_drop": tr("Hard drop"),
		&"blocks_clockwise": tr("Turn right"),
		&"blocks_counterclockwise": tr("Turn left"),
		&"blocks_hold": tr("Hold"),
		BlockBindings.RESTART: tr("Restart"),
	}
	return titles[action]


func _listen(button: Button) -> void:
	_listening = button
	_show_bindings()
	listening_changed.emit(button != null)


func _show_bindings() -> void:
	for button: Button in _slots:
		var slot := _slots[button]
		button.text = tr("Press…") if button == _listening else _bindings.name_of(slot[0], slot[1])
		button.accessibility_description = button.text
		button.icon = null if button.text else PLUS
		var is_plain := button.text != "" and button != _listening
		button.theme_type_variation = &"" if is_plain else &"ChoiceButton"
		TextFit.scale_text(button)
		button.set_pressed_no_signal(button == _listening)
