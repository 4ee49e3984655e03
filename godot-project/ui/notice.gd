class_name Notice
extends PanelContainer
## A message that drops in at the top, stays a while and takes no input.

const FADE_SECONDS := 0.25
const STAY_SECONDS := 6.0
const BRIEF_SECONDS := 3.0
const DROP := 24.0

var _showing: Tween

@onready var _resting_y := position.y


## Shows [param message] over a smaller [param detail], in place of any earlier one.
func announce(message: String, detail: String, seconds := STAY_SECONDS) -> void:
	%Message.text = message
	%Detail.text = detail
	%Detail.visible = detail != ""
	size.y = 0.0
	if _showing:
		_showing.kill()
	if not visible:
		modulate.a = 0.0
		position.y = _resting_y - (0.0 if Motion.reduced else DROP)
		show()
	_showing = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS)
	_showing.parallel().tween_property(self, "position:y", _resting_y, FADE_SECONDS)
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_showing.tween_callback(hide)
