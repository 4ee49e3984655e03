class_name BoosterPrompt
extends PanelContainer
## One line about the booster in hand, with a way to put it back.

signal confirmed
signal canceled

const STACKED_LINE_WIDTH := 158.0
const ICON_SIZE := 46.0
const STACKED_ICON_SIZE := 64.0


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


## Stands its parts one above the other, or else in a row.
func stack(stacked: bool) -> void:
	$Row.vertical = stacked
	%Line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if stacked else TextServer.AUTOWRAP_OFF
	%Line.custom_minimum_size.x = STACKED_LINE_WIDTH if stacked else 0.0
	%Icon.custom_minimum_size = Vector2.ONE * (STACKED_ICON_SIZE if stacked else ICON_SIZE)
