extends GameCase
## A long press, a right click or a key explains a cell, and leaves the game as it is.

## The swap of c3 and d3 makes a run.
const LEVEL := """moves = 20
pieces = '''
Y  .  .  .  .  A
.  .  G* .  B^ .
R  R  G  R  .  .
.  .  .  .  K  K
.  .  .  .  K  K
.  .  .  .  .  .
'''
portals = ["a6-b1"]
conveyors = ["a5-c5"]
spawners = { d1 = { red = 1, blue = 1 } }
[layout]
ice = ["c2", "d3", "f5"]
vine = ["c2"]
goo = ["c2"]
bone = ["c2"]
countdown = { a4 = 9 }
[elements]
chest = { kind = "block", token = "K", size = [2, 2], help = "Shut tight." }
goo = { kind = "carpet" }
bone = { kind = "buried" }
[specials.saltire]
sign = "^"
hits = "x.x/.o./x.x"
to_edge = true
[goal]
score = 9000000
"""
const POWER_UPS := """moves = 20
pieces = '''
. . . . .
. + . . .
. . . . .
. . . . .
'''
[rules]
power_ups = true
[goal]
score = 9000000
"""
const EXPLAINED: Dictionary[Vector2i, Array] = {
	Vector2i(2, 1): ["Vine", "Bomb", "Ice", "Goo", "Bone"],
	Vector2i(5, 4): ["Chest", "Ice"],
	Vector2i(4, 1): ["Saltire"],
	Vector2i(0, 3): ["Countdown"],
	Vector2i(5, 0): ["Acorn"],
	Vector2i(0, 5): ["Portal"],
	Vector2i(1, 0): ["Portal"],
	Vector2i(1, 4): ["Conveyor"],
	Vector2i(3, 0): ["Spawner"],
	Vector2i(3, 5): ["Exit"],
	Vector2i(0, 0): [],
}


func test_it_explains_all_in_a_cell_by_touch_and_by_mouse_and_changes_nothing() -> void:
	await launch_level(LEVEL)
	var before := board.get_snapshot()
	var room := game.get_viewport_rect()
	for button: Callable in [SyntheticInput.touch, SyntheticInput.mouse_button]:
		for at: Vector2i in EXPLAINED:
			await _hold(cell(at.x, at.y), button)
			assert_eq(_explained(), EXPLAINED[at], str(at))
			assert_true(
				not _bubble().visible or room.encloses(_bubble().get_global_rect()), str(at)
			)
			await tap(SyntheticInput.center_of(node("Hud")))
			assert_eq(_explained(), [])
	assert_eq(board.get_snapshot(), before)


func test_a_tap_and_a_quick_drag_explain_nothing() -> void:
	await launch_level(LEVEL)
	await tap(cell(3, 2))
	await frames(60)
	assert_eq(_explained(), [])
	await swipe(cell(3, 2), cell(2, 2))
	await rest()
	assert_eq([_explained(), board.get_moves_left()], [[], 19])


func test_a_slow_player_still_swaps_by_dragging_on() -> void:
	await launch_level(LEVEL)
	SyntheticInput.touch(cell(3, 2), true)
	await frames(45)
	assert_eq(_explained(), ["Ice"])
	SyntheticInput.touch_move(cell(3, 2), cell(2, 2))
	SyntheticInput.touch(cell(2, 2), false)
	await rest()
	assert_eq([_explained(), board.get_moves_left()], [[], 19])


func test_lifting_swaps_no_picked_neighbor_and_spends_no_hammer() -> void:
	await launch_level(LEVEL)
	var before := board.get_snapshot()
	await tap(cell(2, 2))
	await _hold(cell(3, 2))
	await press("Hammer")
	await _hold(cell(3, 2))
	assert_eq([_explained(), board.get_snapshot()], [["Ice"], before])


func test_a_power_up_is_explained_and_not_fired_also_through_a_bubble() -> void:
	await launch_level(POWER_UPS.replace(". . . . .\n'''", ". * . . .\n'''"))
	await _hold(cell(1, 3))
	assert_eq(_explained(), ["Bomb", "Power-up"])
	assert_true(_bubble().get_global_rect().has_point(cell(1, 1)))
	await tap(cell(1, 1))
	await rest()
	assert_eq([_explained(), board.get_moves_left()], [[], 20])
	await tap(cell(1, 1))
	await rest()
	assert_eq(board.get_moves_left(), 19)


func test_a_right_click_a_key_and_a_gamepad_explain_and_escape_only_closes() -> void:
	await launch_level(LEVEL)
	for is_down: bool in [true, false]:
		SyntheticInput.mouse_button(cell(4, 3), is_down, MOUSE_BUTTON_RIGHT)
	assert_eq(Array(texts_in(_bubble())), ["Chest", "Shut tight."])
	await press_key(KEY_ESCAPE)
	assert_eq([_explained(), where()], [[], "level"])
	board.cursor_cell = Vector2i(0, 3)
	await press_key(KEY_H)
	assert_eq(_explained(), ["Countdown"])
	await press_key(KEY_DOWN)
	assert_eq(_explained(), [])
	pad(JOY_BUTTON_Y)
	assert_eq(_explained(), ["Conveyor"])


func test_a_pause_ends_a_press_and_a_bubble() -> void:
	await launch_level(LEVEL)
	for held_frames: int in [10, 45]:
		SyntheticInput.touch(cell(3, 2), true)
		await frames(held_frames)
		game.get_node("%SwapMode").level.back_pressed.emit()
		await frames(45)
		assert_eq(_explained(), [])
		SyntheticInput.touch(cell(3, 2), false)
		await press("Resume")


func test_a_card_teaches_own_specials_and_power_ups_and_then_the_long_press() -> void:
	var icy := EASY + "[layout]\nice = ['a1']\n"
	var armed := icy + "[rules]\npower_ups = true\n[specials.saltire]\nsign = '^'\nhits = 'xox'\n"
	use_levels([armed, icy, icy])
	for lessons: Array in [["Ice", "Saltire", "Power-up"], ["Long press"], []]:
		await launch("--level %d" % (manager.level + 1 if manager else 1))
		assert_eq(_names_in(node("Lessons")), lessons)
		await press("Start")
		await play_to_the_end()


func _hold(at: Vector2, button: Callable = SyntheticInput.touch) -> void:
	button.call(at, true)
	await frames(45)
	button.call(at, false)
	await frames(2)


func _bubble() -> HelpBubble:
	return game.get_node("%SwapMode").level.get_node("Explainer/Bubble")


func _explained() -> Array:
	return _names_in(_bubble()) if _bubble().visible else []


func _names_in(parent: Node) -> Array:
	return Array(parent.find_children("Name", "Label", true, false)).map(func(it): return it.text)
