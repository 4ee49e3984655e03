class_name ScreenStack
extends Control
## Shows one of its [Screen] children, and eases from one to the next.

const EASE_SECONDS := 0.3
const ENTRY_SCALE := 1.06

var current: Screen
## Whether a popup is over the screen, which then takes no focus.
var covered := false:
	set = _set_covered

var _easing: Tween
var _focus_before_cover: Control


func _ready() -> void:
	for screen: Screen in get_children():
		_put_away(screen)


func switch_to(screen: Screen) -> void:
	if screen == current:
		return
	if _is_fading():
		_easing.custom_step(EASE_SECONDS * 2.0)
	var previous := current
	current = screen
	_focus_before_cover = null
	if previous:
		_set_reachable(previous, false)
		previous.leave()
		_ease_over(previous)
	screen.process_mode = Node.PROCESS_MODE_INHERIT
	screen.show()
	screen.move_to_front()
	_set_reachable(screen, true)
	screen.enter()
	_restore_focus()


func is_easing() -> bool:
	return _is_fading() or (current != null and current.is_entering())


func _is_fading() -> bool:
	return _easing != null and _easing.is_running()


func _set_covered(value: bool) -> void:
	if value == covered:
		return
	covered = value
	if covered:
		_focus_before_cover = get_viewport().gui_get_focus_owner()
	focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED if covered else FOCUS_BEHAVIOR_INHERITED
	_restore_focus()


func _restore_focus() -> void:
	if current and not covered:
		# Play goes on at the board, whichever button had paused it.
		var returns := is_instance_valid(_focus_before_cover) and not current.is_game
		var target := _focus_before_cover if returns else current.first_focus
		if target:
			ButtonFeel.focus(target)


func _ease_over(previous: Screen) -> void:
	current.modulate.a = 0.0
	current.pivot_offset_ratio = Vector2(0.5, 0.5)
	current.scale = Motion.swollen(ENTRY_SCALE)
	_easing = create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_easing.tween_property(current, "modulate:a", 1.0, EASE_SECONDS)
	_easing.tween_property(current, "scale", Vector2.ONE, EASE_SECONDS)
	_easing.chain().tween_callback(_put_away.bind(previous))


func _put_away(screen: Screen) -> void:
	screen.hide()
	screen.process_mode = Node.PROCESS_MODE_DISABLED


func _set_reachable(screen: Screen, reachable: bool) -> void:
	screen.focus_behavior_recursive = (
		FOCUS_BEHAVIOR_INHERITED if reachable else FOCUS_BEHAVIOR_DISABLED
	)
	screen.mouse_behavior_recursive = (
		MOUSE_BEHAVIOR_INHERITED if reachable else MOUSE_BEHAVIOR_DISABLED
	)
