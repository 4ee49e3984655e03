class_name CountingLabel
extends Label
## A number that counts its way to each new value.

signal counted(value: int)

@export var seconds := 0.4

var _shown := 0
var _counting: Tween


func count_to(value: int) -> void:
	jump_to(_shown)
	_counting = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_counting.tween_method(_show, _shown, value, seconds)


func jump_to(value: int) -> void:
	if _counting:
		_counting.kill()
	_show(value)


func _show(value: int) -> void:
	_shown = value
	text = str(value)
	counted.emit(value)
