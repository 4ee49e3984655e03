class_name Banner
extends Label
## A few words that pop up over a game and go again. It takes no input.

const STAY_SECONDS := 0.9
const FADE_SECONDS := 0.2

var _showing: Tween


func proclaim(words: String) -> void:
	text = words
	show()
	Motion.bump(self, 0.4)
	if _showing:
		_showing.kill()
	_showing = create_tween()
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS / 2.0).from(0.0)
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(STAY_SECONDS)
	_showing.tween_callback(hide)
