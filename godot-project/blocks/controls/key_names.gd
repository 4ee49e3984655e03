class_name KeyNames
extends RefCounted
## What is printed on keys and gamepad buttons.

## On the commonest kind of gamepad.
const PAD: Dictionary[int, String] = {
	JOY_BUTTON_A: "A",
	JOY_BUTTON_B: "B",
	JOY_BUTTON_X: "X",
	JOY_BUTTON_Y: "Y",
	JOY_BUTTON_BACK: "Select",
	JOY_BUTTON_LEFT_STICK: "L3",
	JOY_BUTTON_RIGHT_STICK: "R3",
	JOY_BUTTON_LEFT_SHOULDER: "LB",
	JOY_BUTTON_RIGHT_SHOULDER: "RB",
	JOY_BUTTON_DPAD_UP: "Up",
	JOY_BUTTON_DPAD_DOWN: "Down",
	JOY_BUTTON_DPAD_LEFT: "Left",
	JOY_BUTTON_DPAD_RIGHT: "Right",
}
const ARROWS: Dictionary[String, Vector2] = {
	"Left": Vector2.LEFT, "Right": Vector2.RIGHT, "Up": Vector2.UP, "Down": Vector2.DOWN
}


## In English. [param code] is a physical key, or a button if [param is_pad].
static func of(code: int, is_pad: bool) -> String:
	if is_pad:
		return PAD.get(code, "#%d" % code)
	# Only these can tell what is printed on a key of another layout.
	if DisplayServer.get_name() in ["Windows", "macOS", "X11", "Wayland"]:
		code = DisplayServer.keyboard_get_keycode_from_physical(code as Key)
	return OS.get_keycode_string(code as Key)


## Only keys that have no letters printed on them differ by language.
func translated(key: String) -> String:
	var names := {
		"Left": tr("Left"),
		"Right": tr("Right"),
		"Up": tr("Up"),
		"Down": tr("Down"),
		"Space": tr("Space"),
	}
	return names.get(key, key)
