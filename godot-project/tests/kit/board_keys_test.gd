extends BoardCase
## A GameBoard by keyboard alone and by gamepad alone.

var swaps: Array[Array]


func before_each():
	super()
	board.reparent(add(Control.new()))
	await start(SMALL)
	swaps = record(board.swapped)
	board.grab_focus()
	await frames()


func add_button(corner: Vector2) -> Button:
	var button := Button.new()
	button.position = corner
	board.add_sibling(button)
	return button


func keys(codes: Array):
	for code in codes:
		await press_key(code)


func pad(button: JoyButton, held_frames := 1):
	for is_pressed in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = is_pressed
		Input.parse_input_event(event)
		await frames(held_frames if is_pressed else 1)


func tilt(values: Array):
	for value in values:
		var event := InputEventJoypadMotion.new()
		event.axis = JOY_AXIS_LEFT_X
		event.axis_value = value
		Input.parse_input_event(event)
		await frames()


## The cell that the cursor is drawn on, or null.
func drawn_cursor() -> Variant:
	for sprite: Sprite2D in visible_nodes("Sprite2D"):
		if sprite.region_rect.position == Vector2(1, 5) * Shown.TILE_SIZE and sprite.scale.x > 1.0:
			return Vector2i(sprite.position / Shown.TILE_SIZE)
	return null


func test_the_keyboard_swaps():
	var moves := record(board.cursor_moved)
	await keys([KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_DOWN])
	assert_eq([drawn_cursor(), moves.size()], [LEGAL_FROM, 4])
	await keys([KEY_ENTER, KEY_LEFT])
	await wait_for(board.settled)
	assert_eq([swaps, drawn_cursor()], [[[LEGAL_FROM, LEGAL_TO]], LEGAL_TO])


func test_a_gamepad_swaps():
	board.cursor_cell = LEGAL_FROM + Vector2i.UP
	for button in [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT]:
		await pad(button)
	assert_eq(swaps, [[LEGAL_FROM, LEGAL_TO]])


func test_a_stick_steps_once_for_a_tilt():
	await tilt([0.6, 0.7, 0.9, 1.0, 0.8, 0.0])
	assert_eq(board.cursor_cell, Vector2i(1, 0))


func test_a_held_direction_repeats_and_stops_at_the_edge():
	var beside := add_button(Vector2(500, 100))
	await pad(JOY_BUTTON_DPAD_RIGHT, 90)
	assert_eq([board.cursor_cell, board.has_focus()], [Vector2i(4, 0), true])
	await pad(JOY_BUTTON_DPAD_RIGHT)
	assert_true(beside.has_focus())


func test_a_piece_can_be_put_down_and_cancel_is_otherwise_the_games():
	board.cursor_cell = LEGAL_FROM
	await keys([KEY_ENTER])
	for is_the_boards in [true, false]:
		SyntheticInput.key(KEY_ESCAPE, true)
		assert_eq(get_viewport().is_input_handled(), is_the_boards)
		SyntheticInput.key(KEY_ESCAPE, false)
	await keys([KEY_LEFT])
	assert_eq([swaps, board.cursor_cell], [[], LEGAL_TO])


func test_the_focus_leaves_at_the_edge_and_comes_back():
	var below := add_button(Vector2(100, 590))
	await keys([KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN])
	assert_eq([below.has_focus(), drawn_cursor()], [true, null])
	await keys([KEY_UP])
	assert_eq([board.has_focus(), drawn_cursor()], [true, Vector2i(0, 3)])


func test_a_click_hides_the_cursor_and_the_next_key_only_shows_it():
	await click(point(LEGAL_FROM))
	assert_eq(drawn_cursor(), null)
	await keys([KEY_LEFT])
	assert_eq([drawn_cursor(), swaps], [LEGAL_FROM, []])


func test_boosters_are_aimed_with_the_cursor():
	var inputs := record(board.input_played)
	board.use_booster("hammer")
	await keys([KEY_RIGHT, KEY_ENTER])
	await wait_for(board.settled)
	board.use_booster("free_swap")
	await keys([KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_LEFT])
	assert_eq(inputs, [["hammer:b1"], ["free:b4-a4"]])


func test_locked_input_moves_the_cursor_and_nothing_else():
	board.input_enabled = false
	board.cursor_cell = LEGAL_FROM
	await keys([KEY_ENTER, KEY_LEFT])
	assert_eq([swaps, board.cursor_cell], [[], LEGAL_TO])


func test_the_cursor_passes_over_holes():
	await start("moves = 5\npieces = '''\n# . # . .\n. . . . .\n. . . . .\n. . . # #\n'''")
	var visited := [board.cursor_cell]
	for code in [KEY_RIGHT, KEY_DOWN, KEY_DOWN, KEY_DOWN]:
		await press_key(code)
		visited.append(board.cursor_cell)
	assert_eq(str(visited), "[(1, 0), (3, 0), (3, 1), (3, 2), (2, 3)]")


func test_a_screen_reader_is_told_of_the_cursors_cell():
	var ice := "ice = '''\n2 . . . .\n. . . . .\n. . . . .\n. . . . .\n'''\n"
	await start(ice + SMALL.replace("O P O P G", "O* C2 O P G"))
	assert_eq(board.accessibility_description, "a1, orange, bomb, ice 2")
	await keys([KEY_ENTER])
	assert_eq(board.accessibility_description, "a1, orange, bomb, ice 2, picked up")
	TranslationServer.set_locale("zh_CN")
	await keys([KEY_ENTER, KEY_RIGHT])
	assert_eq(board.accessibility_description, "b1, 木箱 2")
