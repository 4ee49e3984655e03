class_name Haptics
extends Node
## Lets a handheld be felt. Every event of every mode has a sound, so it goes by those, heard or
## not.

const TAP := Vector2(12, 0.35)
const KNOCK := Vector2(25, 0.6)
const THUMP := Vector2(60, 1.0)
const RUMBLE := Vector2(140, 0.8)
## Milliseconds and strength.
const PULSES: Dictionary[StringName, Vector2] = {
	&"match": TAP,
	&"orb_combo_low": TAP,
	&"orb_combo_high": TAP,
	&"block_drop": TAP,
	&"tick": TAP,
	&"rejected": KNOCK,
	&"line": KNOCK,
	&"hammer": KNOCK,
	&"star": KNOCK,
	&"few_moves": KNOCK,
	&"block_rows": KNOCK,
	&"enemy_down": KNOCK,
	&"bomb": THUMP,
	&"rainbow": THUMP,
	&"hurt": THUMP,
	&"pair": RUMBLE,
	&"win": RUMBLE,
	&"lose": RUMBLE,
}

var platform := Platform.new()
var enabled := false

var _pulse: SceneTreeTimer


## A pulse replaces the one under way, so a short one must not cut a long one off.
func feel(sound: StringName) -> void:
	if not enabled or sound not in PULSES:
		return
	var seconds := PULSES[sound].x / 1000.0
	if _pulse == null or _pulse.time_left < seconds:
		_pulse = get_tree().create_timer(seconds)
		platform.vibrate(int(PULSES[sound].x), PULSES[sound].y)
