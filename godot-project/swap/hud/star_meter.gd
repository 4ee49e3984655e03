class_name StarMeter
extends Control
## A bar that fills with the score and lights a star at each third.

var _thresholds: Array = []

@onready var _bar: ProgressBar = $Bar
@onready var _stars: Array[TextureRect] = [$Bar/First, $Bar/Second, $Bar/Third]


## The scores for one, two and three stars; none for a level in which any win earns three.
func set_thresholds(scores: Array) -> void:
	_thresholds = scores
	visible = not scores.is_empty()
	show_score(0)


func show_score(score: int) -> void:
	var filled := 0.0
	var previous := 0
	for index: int in _thresholds.size():
		var threshold: int = _thresholds[index]
		var earned := score >= threshold
		filled += 1.0 if earned else maxf(score - previous, 0.0) / maxi(threshold - previous, 1)
		previous = threshold
		if earned and _stars[index].texture != StarRow.FULL:
			Motion.bump(_stars[index], 1.8)
		_stars[index].texture = StarRow.FULL if earned else StarRow.EMPTY
	_bar.value = filled
