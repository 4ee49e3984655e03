extends BoardCase
## Power-ups, and the specials that a level defines.

const POWER_UPS := """moves = 9
pieces = '''
O P O P G
R Y - R B
O P G Y B
Y G Y * G
'''
[rules]
power_ups = true
"""
const ROCKET := Vector2i(2, 1)
const OWN := """
[specials.mine]
sign = "^"
made_by = "xxxx"
hits = "xxx/xox/xxx"
times = 2
picture = "examples/rogue/art/saltire.svg"
"""


func test_a_power_up_fires_at_a_tap_at_a_second_accept_and_where_it_lands():
	var fired := record(board.special_fired)
	var inputs := record(board.input_played)
	await start(POWER_UPS)
	assert_eq([board.get_piece_at(ROCKET).color, board.get_piece_at(ROCKET).get_token()], [-1, "-"])
	assert_has(board.get_legal_swaps(), [ROCKET, ROCKET])
	await tap(point(ROCKET))
	await wait_for(board.settled)
	assert_eq([inputs[0], fired[0][0], board.get_moves_left()], [["tap:c2"], ROCKET, 8])
	assert_screen_equals_state()
	assert_command_line_agrees()

	await start(POWER_UPS)
	board.cursor_cell = ROCKET
	board.grab_focus()
	await press_key(KEY_ENTER)
	await press_key(KEY_ENTER)
	await wait_for(board.settled)
	assert_eq(inputs[1], ["tap:c2"])

	await start(POWER_UPS)
	fired.clear()
	await drag(point(ROCKET), point(Vector2i(2, 2)))
	await wait_for(board.settled)
	assert_eq(fired[0].slice(0, 2), [Vector2i(2, 2), Piece.KIND_ROW])


func test_a_tap_on_a_special_that_has_a_color_only_selects_it():
	await start(SMALL.replace("G Y B", "G Y* B"))
	await tap(point(Vector2i(3, 2)))
	await frames(5)
	assert_eq([board.phase, board.get_moves_left()], [GameBoard.PHASE_PLAY, 9])


func test_own_specials_are_shown_as_they_stand_with_and_without_color():
	var twin := add_board(Vector2(2000, 0))
	twin.animation_speed = 1000.0
	board.animation_speed = 20.0
	var fired := record(board.special_fired)
	for rules in ["", "[rules]\npower_ups = true"]:
		await start(open_level(7, 4) + OWN + rules)
		fired.clear()
		for move in 10:
			await play_suggested()
			if move == 5:
				board.shuffle_board()
				await wait_for(board.settled)
			await frames(4)
			await assert_looks_as_if_resumed(twin, rules)
		assert_true(fired.any(func(each): return each[1] == Piece.KIND_OWN), rules)
		assert_command_line_agrees()
