class_name ReplayOverPopup
extends Dialog
## How the game of a replay stood at its end. Dismissing it leads to the map.

signal again_pressed


func _ready() -> void:
	super()
	%Again.pressed.connect(again_pressed.emit)
	%Map.pressed.connect(dismissed.emit)


func present(status: String, score: int) -> void:
	var outcomes := {"won": tr("The game was won."), "lost": tr("The game was lost.")}
	%Outcome.text = outcomes.get(status, tr("The game was not finished."))
	%Score.text = str(score)
