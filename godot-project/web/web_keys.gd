class_name WebKeys
extends WebNode
## Leaves the browser its shortcuts, such as F5 and Ctrl+L. Godot cancels every key that it sees.

const MODIFIERS: Dictionary[String, Key] = {"Control": KEY_CTRL, "Alt": KEY_ALT, "Meta": KEY_META}


func _ready() -> void:
	listen(page, "keydown", _on_key)


func _on_key(event: JavaScriptObject) -> void:
	if _is_shortcut(event):
		event.stopPropagation()


func _is_shortcut(event: JavaScriptObject) -> bool:
	var key := str(event.key)
	if key in MODIFIERS:
		return false
	for modifier: String in MODIFIERS:
		if event.getModifierState(modifier) and not _is_bound(MODIFIERS[modifier]):
			return true
	var code := OS.find_keycode_from_string(key)
	return (
		key.begins_with("Browser") or (code >= KEY_F1 and code <= KEY_F35 and not _is_bound(code))
	)


## One who turns blocks with Ctrl presses other keys while it is down.
func _is_bound(code: Key) -> bool:
	for action: StringName in InputMap.get_actions():
		if action.begins_with("ui_"):
			continue
		for event: InputEvent in InputMap.action_get_events(action):
			if event is InputEventKey and code in [event.keycode, event.physical_keycode]:
				return true
	return false
