extends TestCase
## OrbBoard by itself, worked by real input events.

## Taking c2 up makes three fire; then three wood fall together.
const CHAINED := "GBYHP/RRBPH/GYRHB/GYPBY"

var board: OrbBoard
var trades: Array[Array]
var turns: Array[Array]


func before_each():
	board = OrbBoard.new()
	board.position = Vector2(16, 120)
	board.size = Vector2(480, 420)
	board.refill = false
	board.focus_mode = Control.FOCUS_NONE  # As the editor saves it.
	add(board)
	trades = record(board.orbs_traded)
	turns = record(board.turn_played)
	assert_eq(board.start_from_text(CHAINED, 1), OK)
	await wait_for(board.settled)


func test_combos_clear_one_after_another_with_their_numbers():
	var shown := []
	board.combo_cleared.connect(
		func(number, orb, cells):
			shown.append([number, orb, cells.size(), Engine.get_process_frames()])
	)
	await drag(_point(2, 2), _point(2, 1))
	assert_eq(board.board_text(), "___HP/_BYPH/_YBHB/_YPBY", "settled at once")
	await wait_for(board.combo_cleared)
	assert_eq(Shown.nodes(board, "Label").map(func(label): return label.text), ["1"])
	await wait_for(board.settled)
	assert_eq(shown[0].slice(0, 3), [1, OrbBoard.ORB_FIRE, 3])
	assert_eq(shown[1].slice(0, 3), [2, OrbBoard.ORB_WOOD, 3])
	assert_true(shown[1][3] > shown[0][3] + 10)
	await _assert_screen_equals_state()


func test_the_held_orb_is_under_the_pointer_before_the_next_frame():
	var held := board.get_piece_at(Vector2i(0, 0))
	SyntheticInput.mouse_button(_point(0, 0), true)
	var there := _point(3, 0) + Vector2(9, 7)
	SyntheticInput.mouse_move(_point(0, 0), there, true)
	assert_near(SyntheticInput.window_point(held, Vector2.ZERO).distance_to(there), 0.0, 0.01)
	assert_eq(_visited(), "b1 c1 d1", "a jump passes through each cell")
	await frames(3)
	var passed := board.get_piece_at(Vector2i(0, 0))
	var height := SyntheticInput.window_point(passed, Vector2.ZERO).y - _point(0, 0).y
	assert_true(absf(height) > _point(0, 1).distance_to(_point(0, 0)) / 5.0, "the others swing")
	SyntheticInput.mouse_button(there, false)


func test_an_orb_that_is_let_go_in_a_pause_drops_and_one_that_is_not_stays_held():
	board.process_mode = PROCESS_MODE_PAUSABLE
	SyntheticInput.touch(_point(2, 2), true)
	SyntheticInput.touch_move(_point(2, 2), _point(2, 1))
	for lets_go in [false, true]:
		get_tree().paused = true
		await frames(2)
		if lets_go:
			SyntheticInput.touch(_point(2, 1), false)
		get_tree().paused = false
		await frames(5)
		assert_eq(turns.size(), int(lets_go))


func test_a_diagonal_drag_touches_no_other_cell():
	for steps in [1, 40]:
		await swipe(_point(0, 0) + Vector2(0.4, 0), _point(3, 3), steps)
		assert_eq(_visited(), "b2 c3 d4")
		board.start_from_text(CHAINED, 1)
		await wait_for(board.settled)


func test_outside_the_board_the_orb_follows_the_edge():
	SyntheticInput.touch(_point(1, 1), true)
	SyntheticInput.touch_move(_point(1, 1), _point(1, 1) + Vector2(0, -5000))
	SyntheticInput.touch_move(_point(1, 1), Vector2(9000, -5000))
	SyntheticInput.touch(Vector2(9000, -5000), false)
	assert_eq(_visited(), "b1 c1 d1 e1")
	await wait_for(board.settled)
	await _assert_screen_equals_state()


func test_a_second_finger_does_nothing():
	SyntheticInput.touch(_point(0, 0), true)
	SyntheticInput.touch(_point(4, 3), true, 1)
	SyntheticInput.touch_move(_point(4, 3), _point(3, 3), 1)
	SyntheticInput.touch(_point(3, 3), false, 1)
	SyntheticInput.touch_move(_point(0, 0), _point(1, 0))
	assert_eq([_visited(), turns.size()], ["b1", 0])
	SyntheticInput.touch(_point(1, 0), false)
	assert_eq(turns.size(), 1)


func test_losing_the_focus_drops_the_orb():
	for lose in [get_window().focus_exited.emit, board.release_focus, board.drop_orb]:
		SyntheticInput.mouse_button(_point(3, 0), true)
		SyntheticInput.mouse_move(_point(3, 0), _point(4, 0) + Vector2(5, 5), true)
		lose.call()
		await wait_for(board.settled)
		SyntheticInput.mouse_button(_point(4, 3), false)
		assert_eq(_visited(), "e1")
		await _assert_screen_equals_state()


func test_the_timer_starts_at_the_first_trade_and_drops_the_orb():
	board.drag_seconds = 1.0
	SyntheticInput.mouse_button(_point(3, 0), true)
	await frames(90)
	SyntheticInput.mouse_move(_point(3, 0), _point(4, 0), true)
	await frames(55)
	assert_eq(turns.size(), 0)
	await frames(8)
	SyntheticInput.mouse_move(_point(4, 0), _point(4, 3), true)
	SyntheticInput.mouse_button(_point(4, 3), false)
	assert_eq([_visited(), turns.size()], ["e1", 1])


func test_with_the_timer_off_an_orb_can_be_held_for_good():
	board.drag_seconds = 0.0
	SyntheticInput.mouse_button(_point(3, 0), true)
	SyntheticInput.mouse_move(_point(3, 0), _point(4, 0), true)
	await frames(400)
	assert_eq(turns.size(), 0)
	SyntheticInput.mouse_button(_point(4, 0), false)
	assert_eq(turns.size(), 1)


func test_a_tap_is_no_turn():
	await tap(_point(1, 1))
	assert_eq([turns.size(), board.is_waiting()], [0, true])
	await _assert_screen_equals_state()


func test_keys_play_a_turn():
	board.grab_focus()
	for key in [KEY_RIGHT, KEY_RIGHT, KEY_DOWN, KEY_DOWN, KEY_SPACE, KEY_UP, KEY_ENTER]:
		await press_key(key)
	assert_eq([_visited(), turns[0][0].size()], ["c2", 2])
	await wait_for(board.settled)
	await _assert_screen_equals_state()


func test_a_held_direction_repeats_and_stops_at_the_edge():
	var beside: Button = add(Button.new())
	beside.position = Vector2(500, 200)
	board.grab_focus()
	await _hold(JOY_BUTTON_DPAD_RIGHT, 90)
	assert_eq([board.accessibility_description, board.has_focus()], ["e1, dark", true])
	await press_key(KEY_SPACE)
	await _hold(JOY_BUTTON_DPAD_DOWN, 90)
	assert_eq(_visited(), "e2 e3 e4", "with an orb too")


func test_a_screen_reader_is_told_of_the_cursors_cell():
	board.grab_focus()
	await frames(2)
	assert_eq([board.accessibility_name, board.accessibility_description], ["Board", "a1, wood"])
	board.drag_seconds = 0.5
	for key in [KEY_SPACE, KEY_RIGHT]:
		await press_key(key)
	assert_eq(board.accessibility_description, "b1, wood, picked up")
	await wait_for(board.settled)
	assert_eq(board.accessibility_description, "b1, wood", "the timer has dropped it")
	TranslationServer.set_locale("zh_CN")
	await press_key(KEY_LEFT)
	assert_eq(board.accessibility_description, "a1, 水")


func test_after_a_click_the_first_key_only_shows_the_cursor():
	var lifts := record(board.orb_lifted)
	await click(_point(3, 3))
	lifts.clear()
	for expected in [[], [[Vector2i.ZERO]]]:
		await press_key(KEY_SPACE)
		assert_eq(lifts, expected)


func test_the_screen_equals_the_state_after_wild_drags():
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	board.refill = true
	board.animation_speed = 8.0
	for rules in [[5, 4, 2], [6, 5, 3], [7, 6, 4]]:
		board.min_run = rules[2]
		board.start(rules[0], rules[1], 1)
		await wait_for(board.settled)
		for _turn in 4:
			var at := _point(dice.randi_range(0, 4), dice.randi_range(0, 3))
			SyntheticInput.touch(at, true)
			for _jump in 12:
				at = Vector2(dice.randf(), dice.randf()) * Vector2(get_window().size)
				SyntheticInput.touch_move(at, at)
				await frames(dice.randi_range(0, 1))
			SyntheticInput.touch(at, false)
			await swipe(_point(0, 0), _point(1, 0), 1)
			await wait_until(board.is_waiting)
			await _assert_screen_equals_state()


func test_the_solver_answers_in_a_later_frame_and_its_route_plays():
	board.grouping = OrbBoard.GROUPING_MATCHED
	board.start_from_text("YRPGYG/PBHYPP/BGRYRR/HBPBGP/RBHHBG", 1)
	await wait_for(board.settled)
	var answers := record(board.route_found)
	board.find_route()
	await frames(2)
	assert_eq(answers, [], "the work is spread over frames")
	var answer := await wait_for(board.route_found)
	assert_eq(answer[1], 8)
	assert_true(board.play_route(answer[0]))
	assert_false(board.play_route(answer[0]), "busy")
	await wait_for(board.settled, 2000)
	assert_eq([turns[0][0].size(), trades.size()], [8, answer[0].size() - 1])
	await _assert_screen_equals_state()
	board.find_route()
	board.start(6, 5, 1)
	assert_eq(await wait_for(board.route_found), [[], 0], "the orbs have moved")


func test_a_handler_may_restart_or_free_the_board():
	for event in ["orb_lifted", "orbs_traded", "orb_dropped", "turn_played", "combo_cleared"]:
		board.connect(event, func(..._all): board.start_from_text(CHAINED, 1), CONNECT_ONE_SHOT)
		SyntheticInput.mouse_stroke(_point(2, 2), _point(2, 1))
		await wait_for(board.settled)
		assert_eq(board.board_text(), CHAINED, event)
		await _assert_screen_equals_state()
	board.combo_cleared.connect(func(..._all): board.queue_free())
	SyntheticInput.mouse_stroke(_point(2, 2), _point(2, 1))
	await wait_for(board.tree_exited)
	await frames(30)


func test_bad_arguments_change_nothing():
	var mistakes := {
		"row 2, column 2": board.start_from_text.bind("RGB/RXB/RGB", 1),
		"3 to 8 cells": board.start.bind(9, 5, 1),
		"is outside the board": board.play_route.bind([Vector2i(0, 0), Vector2i(-1, 0)]),
		"each beside the last": board.play_route.bind([Vector2i(0, 0), Vector2i(2, 0)]),
		"is not a cell": board.show_route.bind(["a1"]),
		"width must be": board.find_route.bind(-1),
		"drag_seconds must": board.set.bind("drag_seconds", NAN),
		"there is no orb": board.get_orb_texture.bind(6),
		"no stage has been started": func(): OrbBattle.new().play([]),
		"there is no enemy": func(): OrbBattle.new().target = 0,
		"cannot read it": func(): OrbBattle.new().start_from_file("user://none.toml"),
	}
	for message in mistakes:
		expect_error(message)
		mistakes[message].call()
	assert_eq([board.board_text(), board.is_waiting(), board.drag_seconds], [CHAINED, true, 5.0])


func _point(column: int, row: int) -> Vector2:
	return SyntheticInput.window_point(board, board.get_cell_center(Vector2i(column, row)))


func _hold(button: JoyButton, held_frames: int):
	for is_pressed in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = is_pressed
		Input.parse_input_event(event)
		await frames(held_frames if is_pressed else 1)


## The cells entered since the last call.
func _visited() -> String:
	var cells := trades.map(func(trade): return BoardPoints.move_name(trade[0], trade[1]).right(2))
	trades.clear()
	return " ".join(cells)


func _assert_screen_equals_state():
	await frames(20)
	assert_eq(Shown.orbs(board), Shown.orbs_wanted(board))
