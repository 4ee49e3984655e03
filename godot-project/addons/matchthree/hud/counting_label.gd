extends Label
## A number that counts its way to each new value.

## The number on show has changed.
signal counted(value: int)

## How long a count takes.
@export var seconds := 0.4

var _shown := 0
var _target := 0
var _counting: Tween


## Counts from the number on show to [param value].
func count_to(value: int) -> void:
	jump_to(_shown)
	_target = value
	_counting = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_counting.tween_method(_show, _shown, value, seconds)


## Counts only if [param value] is not where it is headed already.
func follow(value: int) -> void:
	if value != _target:
		count_to(value)


## Shows [param value] at once.
func jump_to(value: int) -> void:
	if _counting:
		_counting.kill()
	_target = value
	_show(value)


func _show(value: int) -> void:
	_shown = value
	text = str(value)
	counted.emit(value)
