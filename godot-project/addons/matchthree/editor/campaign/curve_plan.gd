@tool
extends HBoxContainer
## The win rates that a row of levels is to have.

const Widgets := preload("../widgets.gd")
const USUAL_FIRST := 85
const USUAL_LAST := 45
const WAVE_LENGTH := 5
## In points, above and below the slope.
const WAVE_HEIGHT := 7.0

var first: SpinBox
var last: SpinBox
var waves: CheckBox


func _init() -> void:
	Widgets.label(self, "Wins from")
	first = Widgets.percent_spin(self, "Win rate of the first level", USUAL_FIRST)
	Widgets.label(self, "to")
	last = Widgets.percent_spin(self, "Win rate of the last level", USUAL_LAST)
	waves = Widgets.check(
		self, "In waves", "Every fifth level is hard, and the next is a breather.", true
	)


## In percent. Waves are counted from the last level, which is a hard one.
func targets(count: int) -> Array[int]:
	var height := WAVE_HEIGHT if waves.button_pressed and count > WAVE_LENGTH else 0.0
	var wave := func(index: int) -> float:
		return lerpf(-height, height, (count - 1 - index) % WAVE_LENGTH / (WAVE_LENGTH - 1.0))
	var all: Array[int] = []
	for index: int in count:
		var along := index / maxf(count - 1, 1)
		var slope := lerpf(first.value - wave.call(0), last.value - wave.call(count - 1), along)
		all.append(clampi(roundi(slope + wave.call(index)), 1, 100))
	return all
