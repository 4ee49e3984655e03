class_name Probe
extends Node
## `--probe`: prints what is on the screen whenever it has changed and come to rest, so that a
## script outside the game knows where to click. It changes nothing.

## Frames for which a picture must hold still: containers take a few to lay out.
const STILL_FRAMES := 3

var _manager: GameManager
var _screens: ScreenStack
var _popups: PopupStack
var _seen := {}
var _printed := {}
var _still_frames := 0


func _init(manager: GameManager, screens: ScreenStack, popups: PopupStack) -> void:
	_manager = manager
	_screens = screens
	_popups = popups


func _process(_delta: float) -> void:
	var picture := glance() if is_at_rest() else {}
	_still_frames = _still_frames + 1 if picture == _seen else 0
	_seen = picture
	if _still_frames >= STILL_FRAMES and not picture.is_empty() and picture != _printed:
		_printed = picture
		print("probe ", JSON.stringify(describe()))


func is_at_rest() -> bool:
	if _screens.is_easing():
		return false
	if _popups.top():
		return not _popups.top().is_easing()
	return not _is_level_on() or _manager.board.phase == GameBoard.PHASE_PLAY


func describe() -> Dictionary:
	var picture := glance()
	picture.stars = {}
	var levels := _manager.get_levels()
	var stars := _manager.get_progress()
	for index: int in levels.size():
		picture.stars[str(levels[index])] = maxi(stars[index], 0)
	picture.boosters = _manager.get_boosters()
	picture.texts = _texts_in(_front())
	picture.boxes = Fonts.lacking(_front().get_theme_default_font(), "".join(picture.texts))
	picture.swap = null
	if _is_level_on() and not _popups.top():
		var swap := BoardPoints.suggested_swap(_manager.board)
		if not swap.is_empty():
			picture.swap = {"from": _pair(swap.from), "to": _pair(swap.to), "move": swap.move}
	return picture


## All but what is too costly to ask for in every frame.
func glance() -> Dictionary:
	var board := _manager.board
	var on := _is_level_on()
	return {
		"screen": _screens.current.id,
		"popup": _popups.top().id if _popups.top() else "",
		"notice": _notice(),
		"window": _pair(get_window().size),
		"language": TranslationServer.get_locale().get_slice("_", 0),
		"buttons": _buttons(),
		"switched_on": _switched_on(),
		"level": _manager.level if on else 0,
		"status": board.get_status() if on else "",
		"score": board.get_score() if on else 0,
		"board": board.board_text().split("\n") if on else PackedStringArray(),
	}


func _buttons() -> Dictionary:
	var front := _front()
	var centers := {}
	for button: BaseButton in front.find_children("*", "BaseButton", true, false):
		var in_view := front.get_viewport_rect().has_point(button.get_global_rect().get_center())
		if button.is_visible_in_tree() and not button.disabled and in_view:
			centers[str(button.name)] = _pair(SyntheticInput.center_of(button))
	return centers


func _switched_on() -> Array:
	var buttons := _front().find_children("*", "BaseButton", true, false)
	var on := buttons.filter(func(button: BaseButton) -> bool: return button.button_pressed)
	return on.map(func(button: BaseButton) -> String: return button.name)


func _notice() -> String:
	var notice: Control = _screens.get_node("%Notice")
	var is_legible := (
		notice.modulate.a == 1.0 and notice.get_viewport_rect().encloses(notice.get_global_rect())
	)
	return "\n".join(_texts_in(notice)) if is_legible else ""


func _texts_in(part: Control) -> PackedStringArray:
	var texts: PackedStringArray = []
	for label: Label in part.find_children("*", "Label", true, false):
		if label.is_visible_in_tree():
			texts.append(label.atr(label.text))
	return texts


func _front() -> Control:
	return _popups.top() as Control if _popups.top() else _screens.current


func _is_level_on() -> bool:
	return _screens.current is LevelScreen


func _pair(point: Vector2) -> Array[int]:
	return [roundi(point.x), roundi(point.y)]
