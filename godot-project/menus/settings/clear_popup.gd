class_name ClearPopup
extends Dialog
## Asks before the progress is cleared. Dismissing it keeps the progress.

signal confirmed


func _ready() -> void:
	super()
	%Keep.pressed.connect(dismissed.emit)
	%Erase.pressed.connect(confirmed.emit)
