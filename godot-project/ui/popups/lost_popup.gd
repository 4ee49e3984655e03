class_name LostPopup
extends Dialog
## Why a level was lost, and its score. Dismissing it leads to the map.

signal retry_pressed


func _ready() -> void:
	super()
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(dismissed.emit)


func present(title: String, score: int) -> void:
	heading.text = title
	%Score.number = score
