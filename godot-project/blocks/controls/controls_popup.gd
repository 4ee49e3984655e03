class_name BlockControlsPopup
extends Dialog
## Rebinds keys and gamepad buttons, and adjusts auto-repeat.

## A change was not made, for this reason.
signal refused(why: String)

const TICK_MILLISECONDS := 1000.0 / 60.0
const SOFT_DROPS: Array[int] = [2, 5, 10, 20, 40, BlockBindings.MOST_HANDLING]
## Eight rows fit the least screen only at the first height. A phone has room for the second.
const SLOT_HEIGHTS := Vector2(44, 58)
const ROOMY_HEIGHT := 750.0
const CAPTIONS_HEIGHT := 20.0

var _bindings: BlockBindings
## The action and the slot of each button in the grid.
var _slots: Dictionary[Button, Array] = {}
## The one that waits for a key.
var _listening: Button


func _ready() -> void:
	super()
	for action: StringName in BlockBindings.DEFAULTS:
		_add_slots(action)
	%ButtonsTab.toggled.connect(_show_page)
	%Delay.value_changed.connect(_set_ticks.bind("delay"))
	%Rate.value_changed.connect(_set_ticks.bind("rate"))
	%SoftDrop.value_changed.connect(_set_soft_drop)
	%Reset.pressed.connect(_reset)
	get_parent_control().resized.connect(_fit_slots)
	_fit_slots()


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
		refused.emit(tr("“%s” would be left with nothing to press.") % tr(_label_of(needy).text))


func edit(bindings: BlockBindings) -> void:
	_bindings = bindings
	_show_bindings()
	_show_handling()


func _add_slots(action: StringName) -> void:
	var label := _label_of(action)
	var before: Node = label
	for slot: String in BlockBindings.Slot:
		var button := (%Slot as Button).duplicate() as Button
		var column: Label = %Grid.get_node(slot.to_pascal_case() + "Caption")
		button.name = label.name.trim_suffix("Label") + slot.to_pascal_case()
		button.accessibility_name = "%s, %s" % [tr(label.text), tr(column.text)]
		button.show()
		button.pressed.connect(_listen.bind(button))
		before.add_sibling(button)
		before = button
		_slots[button] = [action, BlockBindings.Slot[slot]]


func _fit_slots() -> void:
	var height := SLOT_HEIGHTS[int(get_parent_area_size().y >= ROOMY_HEIGHT)]
	for button: Button in _slots:
		button.custom_minimum_size.y = height
	# Both pages take the same room, so that the tabs stay where they are.
	%Pages.custom_minimum_size.y = CAPTIONS_HEIGHT + height * BlockBindings.DEFAULTS.size()


func _label_of(action: StringName) -> Label:
	return %Grid.get_node(action.trim_prefix("blocks_").to_pascal_case() + "Label")


func _show_page(of_buttons: bool) -> void:
	%ButtonsPage.visible = of_buttons
	%HandlingPage.visible = not of_buttons


func _listen(button: Button) -> void:
	_listening = button
	_show_bindings()


func _show_bindings() -> void:
	for button: Button in _slots:
		var slot := _slots[button]
		button.text = tr("Press…") if button == _listening else _bindings.name_of(slot[0], slot[1])
		button.accessibility_description = button.text
		var is_plain := button.text != "" and button != _listening
		button.theme_type_variation = &"" if is_plain else &"ChoiceButton"
		button.set_pressed_no_signal(button == _listening)
	%Hint.visible = _listening != null
	%Reset.visible = _listening == null


func _set_ticks(ticks: float, setting: String) -> void:
	_bindings.set_handling(setting, roundi(ticks * TICK_MILLISECONDS))
	_show_handling()


func _set_soft_drop(index: float) -> void:
	_bindings.set_handling("soft_drop", SOFT_DROPS[int(index)])
	_show_handling()


func _show_handling() -> void:
	var delay := _bindings.handling("delay")
	var rate := _bindings.handling("rate")
	var soft_drop := _bindings.handling("soft_drop")
	%Delay.set_value_no_signal(delay / TICK_MILLISECONDS)
	%Rate.set_value_no_signal(rate / TICK_MILLISECONDS)
	%SoftDrop.set_value_no_signal(SOFT_DROPS.bsearch(soft_drop))
	%DelayValue.text = tr("%d ms") % delay
	%RateValue.text = tr("%d ms") % rate if rate > 0 else tr("Instant")
	%SoftDropValue.text = "×%d" % soft_drop if soft_drop < SOFT_DROPS[-1] else tr("Instant")


func _reset() -> void:
	_bindings.reset()
	edit(_bindings)
