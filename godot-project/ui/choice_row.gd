class_name ChoiceRow
extends HBoxContainer
## Buttons of which one is down. Each child stands for the value at its place in [member values].

signal chosen(value: int)

@export var values: Array[int] = []

var value := 0:
	set(new_value):
		value = new_value
		for index: int in get_child_count():
			(get_child(index) as Button).set_pressed_no_signal(values[index] == value)


func _ready() -> void:
	for index: int in get_child_count():
		(get_child(index) as Button).pressed.connect(_choose.bind(values[index]))


func _choose(new_value: int) -> void:
	value = new_value
	chosen.emit(value)
