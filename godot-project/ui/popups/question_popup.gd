class_name QuestionPopup
extends Dialog
## Asks before something is thrown away for good. Dismissing it keeps that.

signal confirmed


func _ready() -> void:
	super()
	%Keep.pressed.connect(dismissed.emit)
	%Erase.pressed.connect(confirmed.emit)


func warn(text: String) -> void:
	$Card/Inset/Panel/Body/Warning.text = text
