class_name BlockBindings
extends Node
## Keys and gamepad buttons: each change takes effect and is saved at once.

signal changed

enum Slot { KEY, OTHER_KEY, PAD }

const SECTION := "blocks_controls"
const UNBOUND := -1
const RESTART := &"blocks_restart"
const PAUSE := &"pause"
## The first seven are in the order of BlockWell's buttons.
const DEFAULTS: Dictionary[StringName, Array] = {
	&"blocks_left": [KEY_LEFT, UNBOUND, JOY_BUTTON_DPAD_LEFT],
	&"blocks_right": [KEY_RIGHT, UNBOUND, JOY_BUTTON_DPAD_RIGHT],
	&"blocks_soft_drop": [KEY_DOWN, UNBOUND, JOY_BUTTON_DPAD_DOWN],
	&"blocks_hard_drop": [KEY_SPACE, UNBOUND, JOY_BUTTON_DPAD_UP],
	&"blocks_clockwise": [KEY_UP, KEY_X, JOY_BUTTON_B],
	&"blocks_counterclockwise": [KEY_Z, UNBOUND, JOY_BUTTON_A],
	&"blocks_hold": [KEY_C, KEY_SHIFT, JOY_BUTTON_LEFT_SHOULDER],
	RESTART: [KEY_R, UNBOUND, JOY_BUTTON_BACK],
}
## The left stick's axis and direction. Up is left out, as a stick strays there too easily.
const STICK: Dictionary[StringName, Vector2i] = {
	&"blocks_left": Vector2i(JOY_AXIS_LEFT_X, -1),
	&"blocks_right": Vector2i(JOY_AXIS_LEFT_X, 1),
	&"blocks_soft_drop": Vector2i(JOY_AXIS_LEFT_Y, 1),
}
const STICK_DEAD_ZONE := 0.5

var _save: SaveManager
var _codes: Dictionary[StringName, Array] = {}


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _save:
		changed.emit()


## Puts what is saved into effect. A bad value costs only itself.
func restore(save: SaveManager) -> void:
	_save = save
	var codes: Dictionary = save.get_value(SECTION, "buttons", {})
	for action: StringName in DEFAULTS:
		var saved: Variant = codes.get(action)
		_codes[action] = (saved if _is_binding(saved) else DEFAULTS[action]).duplicate()
	_fill_gaps()
	_apply()


## What is printed on the key or the button in a slot; empty if it has none.
func name_of(action: StringName, slot: Slot) -> String:
	return KeyNames.new().translated(_english_name(action, slot))


## Where the key or the button in a slot points; zero if it is no arrow.
func arrow_of(action: StringName, slot: Slot) -> Vector2:
	return KeyNames.ARROWS.get(_english_name(action, slot), Vector2.ZERO)


## The slot to name in a hint. The first key may have been cleared.
func first_slot(action: StringName, is_pad: bool) -> Slot:
	if is_pad:
		return Slot.PAD
	return Slot.OTHER_KEY if _codes[action][Slot.KEY] == UNBOUND else Slot.KEY


## Gives [param code] to an action. Whatever had it gets this slot's old one, so that no key does
## two things. If that would leave an action with no key or no button, nothing changes and that
## action is returned.
func bind(action: StringName, slot: Slot, code: int) -> StringName:
	var before := _codes.duplicate(true)
	for codes: Array in _codes.values():
		for other: int in Slot.values():
			var is_same_device := (other == Slot.PAD) == (slot == Slot.PAD)
			if is_same_device and code != UNBOUND and codes[other] == code:
				codes[other] = _codes[action][slot]
	_codes[action][slot] = code
	for each: StringName in _codes:
		if _lacks(each, slot):
			_codes = before
			return each
	_keep()
	return &""


## Restores the gamepad's buttons, or else the keys.
func reset(is_pad: bool) -> void:
	for action: StringName in _codes:
		for slot: Slot in [Slot.PAD] if is_pad else [Slot.KEY, Slot.OTHER_KEY]:
			_codes[action][slot] = DEFAULTS[action][slot]
	_keep()


## Shows what is bound to [param action] on the gamepad, or else on the keyboard.
func show_on(cap: KeyCap, action: StringName, is_pad: bool) -> void:
	var slot := first_slot(action, is_pad)
	cap.show_key(name_of(action, slot), arrow_of(action, slot), is_pad)


## Whether an action has nothing on the device that [param slot] is for.
func _lacks(action: StringName, slot: Slot) -> bool:
	return _on_device(_codes[action], slot).max() == UNBOUND


func _on_device(codes: Array, slot: Slot) -> Array:
	return codes.slice(Slot.PAD) if slot == Slot.PAD else codes.slice(0, Slot.PAD)


## A saved action with no key or no button gets its usual one, or else any that is free.
func _fill_gaps() -> void:
	for slot: Slot in [Slot.KEY, Slot.PAD]:
		for action: StringName in _codes.keys().filter(_lacks.bind(slot)):
			var free := [DEFAULTS[action][slot]]
			free += KeyNames.PAD.keys() if slot == Slot.PAD else range(KEY_A, KEY_Z + 1)
			for codes: Array in _codes.values():
				free = free.filter(
					func(code: int) -> bool: return code not in _on_device(codes, slot)
				)
			_codes[action][slot] = free[0]


func _english_name(action: StringName, slot: Slot) -> String:
	var code: int = _codes[action][slot]
	return "" if code == UNBOUND else KeyNames.of(code, slot == Slot.PAD)


func _is_binding(codes: Variant) -> bool:
	if codes is not Array or codes.size() != Slot.size():
		return false
	var is_code := func(code: Variant) -> bool:
		return code is int and code >= UNBOUND and code <= KEY_UNKNOWN
	return codes.all(is_code) and codes[Slot.PAD] < JOY_BUTTON_MAX


func _keep() -> void:
	var plain := {}
	for action: StringName in _codes:
		plain[str(action)] = _codes[action]
	_save.set_value(SECTION, "buttons", plain)
	_apply()


func _apply() -> void:
	for action: StringName in _codes:
		_map(action, _codes[action])
	changed.emit()


func _map(action: StringName, codes: Array) -> void:
	if not InputMap.has_action(action):
		InputMap.add_action(action, STICK_DEAD_ZONE)
	InputMap.action_erase_events(action)
	for slot: int in Slot.values():
		if codes[slot] == UNBOUND:
			continue
		var event: InputEvent = InputEventKey.new()
		if slot == Slot.PAD:
			event = InputEventJoypadButton.new()
		event.set(&"button_index" if slot == Slot.PAD else &"physical_keycode", codes[slot])
		_add_for_any_device(action, event)
	if action in STICK:
		var motion := InputEventJoypadMotion.new()
		motion.axis = STICK[action].x as JoyAxis
		motion.axis_value = STICK[action].y
		_add_for_any_device(action, motion)


func _add_for_any_device(action: StringName, event: InputEvent) -> void:
	event.device = -1
	InputMap.action_add_event(action, event)
