class_name BoosterPrompt
extends PanelContainer
## One line about the booster in hand, with a way to put it back.

signal confirmed
signal canceled

const STACKED_LINE_WIDTH := 158.0
const ICON_SIZE := 46.0
const STACKED_ICON_SIZE := 64.0
## Its buttons appear under the finger, so they wait this long for a double tap to be over.
const GUARD_SECONDS := 0.5

var _guard: Tween


func _ready() -> void:
	%Use.pressed.connect(confirmed.emit)
	%Cancel.pressed.connect(canceled.emit)


func present(icon: Texture2D, line: String, asks: bool) -> void:
	%Icon.texture = icon
	%Line.text = line
	%Use.visible = asks
	show()
	Motion.bump(%Icon, 1.5)
	ButtonFeel.focus(%Use if asks else %Cancel)
	if _guard:
		_guard.kill()
	$Row.mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	_guard = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	_guard.tween_property(%Use, "modulate:a", 1.0, GUARD_SECONDS).from(0.3)
	_guard.tween_callback($Row.set_mouse_behavior_recursive.bind(MOUSE_BEHAVIOR_INHERITED))


func is_guarded() -> bool:
	return visible and _guard != null and _guard.is_running()


## Says why the booster in hand did nothing.
func explain_miss(line: String) -> void:
	%Line.text = line
	Motion.wobble(%Icon, 0.5)


## Stands its parts one above the other, or else in a row.
func stack(stacked: bool) -> void:
	$Row.vertical = stacked
	ButtonFeel.join([%Use, %Cancel], stacked)
	%Line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if stacked else TextServer.AUTOWRAP_OFF
	%Line.custom_minimum_size.x = STACKED_LINE_WIDTH if stacked else 0.0
	%Icon.custom_minimum_size = Vector2.ONE * (STACKED_ICON_SIZE if stacked else ICON_SIZE)
