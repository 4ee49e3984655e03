class_name BoosterPrompt
extends PanelContainer
## One line about the booster in hand, with a way to put it back.

signal confirmed
signal canceled


func _ready() -> void:
	%Use.pressed.connect(confirmed.emit)
	%Cancel.pressed.connect(canceled.emit)


func present(booster: String, line: String, asks: bool) -> void:
	%Icon.texture = Boosters.ICONS[booster]
	%Line.text = line
	%Use.visible = asks
	show()
	Motion.bump(%Icon, 1.5)
	ButtonFeel.focus(%Use if asks else %Cancel)
