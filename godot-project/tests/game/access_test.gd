extends TourCase
## Everything can be done by keyboard alone and by gamepad alone, and has a name to be read out.

const DIRECTIONS := {
	Vector2i.LEFT: [KEY_LEFT, JOY_BUTTON_DPAD_LEFT],
	Vector2i.RIGHT: [KEY_RIGHT, JOY_BUTTON_DPAD_RIGHT],
	Vector2i.UP: [KEY_UP, JOY_BUTTON_DPAD_UP],
	Vector2i.DOWN: [KEY_DOWN, JOY_BUTTON_DPAD_DOWN],
}
const ACCEPT := [KEY_ENTER, JOY_BUTTON_A]
const CANCEL := [KEY_ESCAPE, JOY_BUTTON_B]
## A board or a text takes some presses before it lets the focus go.
const MOST_PRESSES := 12

var _by_pad := false


func test_every_control_is_named_and_reached_by_keyboard_and_by_gamepad() -> void:
	await tour("en", "usual", _check_stop)


func test_the_columns_of_a_wide_level_are_reached_too() -> void:
	get_window().size = SHAPES.wide
	await launch_level(LONG)
	assert_true(node("Boosters").vertical)
	await _check_stop("a wide level")


func test_a_level_is_played_with_boosters_and_paused_by_keyboard_and_by_gamepad() -> void:
	use_levels([LONG])
	for by_pad: bool in [false, true]:
		_by_pad = by_pad
		await launch("--level 1 --seed 1")
		await _tap(ACCEPT)
		assert_true(board.has_focus(true))
		var swap := board.suggest_swap()
		_steer_to(swap[0])
		await _tap(ACCEPT)
		await _tap(DIRECTIONS[swap[1] - swap[0]])
		assert_eq(board.get_moves_left(), 98)
		await _choose("Hammer")
		await _tap(CANCEL)
		assert_eq([where(), node("Prompt").visible], ["level", false])
		var hammers: int = seen().boosters.hammer
		await _choose("Hammer")
		await _tap(ACCEPT)
		assert_eq(seen().boosters.hammer, hammers - 1)
		var undos: int = seen().boosters.undo
		await _choose("Undo")
		await _tap(ACCEPT)
		assert_eq(seen().boosters.undo, undos - 1)
		await _tap([KEY_ESCAPE, JOY_BUTTON_START])
		assert_eq(where(), "level/pause")
		await _tap([KEY_ESCAPE, JOY_BUTTON_START])
		assert_eq([where(), board.has_focus(true)], ["level", true])


func test_a_gamepad_plays_a_turn_of_orb_mode_and_pauses() -> void:
	_by_pad = true
	await launch("--mode orbs --seed 1")
	var orbs: OrbBoard = game.get_node("%OrbMode").battle_screen.board
	var turns := record(orbs.turn_played)
	await _tap(ACCEPT)
	await wait_until(orbs.is_waiting)
	for inputs: Array in [DIRECTIONS[Vector2i.RIGHT], ACCEPT, DIRECTIONS[Vector2i.DOWN], ACCEPT]:
		await _tap(inputs)
	assert_eq(turns.size(), 1)
	await _tap([KEY_NONE, JOY_BUTTON_START])
	assert_eq(where(), "orb_battle/pause")


func test_a_press_meant_for_the_board_does_not_dismiss_a_win_or_a_loss() -> void:
	for ending: Array in [[EASY, "level/won"], [HOPELESS, "level/lost"]]:
		await launch_level(ending[0])
		await make_the_last_move()
		await _tap(ACCEPT)
		assert_eq(where(), ending[1])
		await _tap(ACCEPT)
		assert_ne(where(), ending[1])


func test_the_focus_comes_back_to_the_button_that_opened_a_popup() -> void:
	await launch()
	await follow("Settings More Credits")
	await _tap(CANCEL)
	assert_true(node("Credits").has_focus(true))


func _check_stop(stop: String) -> void:
	var controls := front().find_children("*", "Control", true, false).filter(_is_operable)
	for control: Control in controls:
		var has_text: bool = control is Button and control.text != ""
		assert_true(has_text or control.accessibility_name != "", "%s at %s" % [control.name, stop])
	# In a game of blocks the keys steer. Its buttons are for fingers, and each has a key.
	if front() is BlocksScreen:
		return
	var start := get_viewport().gui_get_focus_owner()
	if not assert_has(controls, start, "the focus at " + stop):
		return
	for by_pad: bool in [false, true]:
		_by_pad = by_pad
		var reached := _reach_from(start)
		for control: Control in controls:
			var about := "%s at %s, by %s" % [control.name, stop, "pad" if by_pad else "keys"]
			assert_true(control in reached, about)
		for control: Control in reached:
			assert_has(controls, control, "the focus strays at " + stop)
	start.grab_focus(true)
	await frames(20)


func _is_operable(control: Control) -> bool:
	if not control.is_visible_in_tree() or control is ScrollBar:
		return false
	if control is BaseButton:
		return not control.disabled
	return control is Slider or control.focus_mode == Control.FOCUS_ALL


## Every control to which real presses lead.
func _reach_from(start: Control) -> Array:
	var reached := [start]
	var index := 0
	while index < reached.size():
		var from: Control = reached[index]
		index += 1
		for inputs: Array in _ways_out_of(from):
			from.grab_focus()
			var next := _press_until_the_focus_moves(inputs)
			assert_true(next.has_focus(true), "%s shows its focus" % next.name)
			if next not in reached:
				reached.append(next)
	return reached


func _ways_out_of(control: Control) -> Array:
	if control is TextEdit and not _by_pad:
		return [[KEY_TAB]]
	# Pressing on past a pager's button would turn the page, and replace the controls on it.
	if control.get_parent() is Pager:
		var outward := Vector2i.LEFT if control.name == &"Previous" else Vector2i.RIGHT
		return DIRECTIONS.values().filter(func(inputs): return inputs != DIRECTIONS[outward])
	# Left and right would change its value.
	return DIRECTIONS.values().slice(2 if control is Slider else 0)


func _press_until_the_focus_moves(inputs: Array) -> Control:
	var from := get_viewport().gui_get_focus_owner()
	for _press: int in MOST_PRESSES:
		_send(inputs)
		if not from.has_focus() or from is BaseButton:
			break
	return get_viewport().gui_get_focus_owner()


## Goes down from the board, and along the boosters to this one.
func _choose(booster: String) -> void:
	var target: Control = node(booster)
	var focused := _press_until_the_focus_moves(DIRECTIONS[Vector2i.DOWN])
	for _step: int in MOST_PRESSES:
		if focused != target:
			var way := signi(roundi(target.global_position.x - focused.global_position.x))
			focused = _press_until_the_focus_moves(DIRECTIONS[Vector2i(way, 0)])
	assert_eq(focused, target)
	await _tap(ACCEPT)


func _steer_to(target: Vector2i) -> void:
	for _step: int in MOST_PRESSES:
		var way := (target - board.cursor_cell).sign()
		if way != Vector2i.ZERO:
			_send(DIRECTIONS[Vector2i(way.x, 0) if way.x else way])


func _tap(inputs: Array) -> void:
	_send(inputs)
	await rest()


func _send(inputs: Array) -> void:
	if _by_pad:
		pad(inputs[1])
	else:
		SyntheticInput.key(inputs[0], true)
		SyntheticInput.key(inputs[0], false)
