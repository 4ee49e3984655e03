extends BoardCase
## Swaps that are made while other moves are shown.

## LEFT and RIGHT each clear three in the bottom row. After LEFT, FALLEN is legal.
const TWO_SIDES := """moves = 9
pieces = '''
O P O Y G Y G P
Y G Y P O P O G
O P R Y G B Y P
R R G P O Y B B
'''
[goal]
score = 9000
[rules]
refill = false
"""
const LEFT := [Vector2i(2, 2), Vector2i(2, 3)]
const RIGHT := [Vector2i(5, 2), Vector2i(5, 3)]
const FALLEN := [Vector2i(0, 2), Vector2i(1, 2)]

var swaps: Array[Array]


func before_each():
	super()
	board.overlap_moves = true
	await start(TWO_SIDES)
	swaps = record(board.swapped)


func swap(cells: Array) -> bool:
	return board.try_swap(cells[0], cells[1])


func stroke(cells: Array):
	SyntheticInput.mouse_stroke(point(cells[0]), point(cells[1]))


func test_a_bare_board_does_not_overlap():
	assert_false(add_board().overlap_moves)


func test_legal_swaps_are_listed_once():
	var legal := board.get_legal_swaps()
	assert_true(LEFT in legal and RIGHT in legal)
	assert_false(FALLEN in legal or [LEFT[1], LEFT[0]] in legal)
	assert_eq(add_board().get_legal_swaps(), [])


func test_a_swap_elsewhere_moves_in_the_same_frame_and_all_settles_once():
	var settles := record(board.settled)
	var scores := record(board.score_changed)
	swap(LEFT)
	await frames(20)
	var piece := board.get_piece_at(RIGHT[0])
	var home := piece.position
	stroke(RIGHT)
	await frames()
	assert_true(piece.position.y > home.y)
	await wait_for(board.settled)
	assert_eq([swaps, scores, settles.size()], [[LEFT, RIGHT], [[50], [100]], 1])
	assert_screen_equals_state()


func test_a_match_at_the_left_bursts_while_the_right_falls():
	swap(RIGHT)
	await frames(14)
	var falling := board.get_piece_at(Vector2i(7, 0))
	var top := falling.position.y
	assert_true(swap(LEFT))
	await wait_for(board.round_scored)
	assert_true(falling.position.y > top and falling.position.y < top + Shown.TILE_SIZE)


func test_a_script_cannot_swap_what_a_move_has_yet_to_touch():
	swap(LEFT)
	assert_has(board.get_legal_swaps(), FALLEN)
	assert_false(swap(FALLEN))
	await wait_for(board.settled)
	assert_eq(swaps, [LEFT])


func test_a_drag_on_a_falling_piece_is_played_when_it_rests_there():
	var piece := board.get_piece_at(Vector2i(0, 1))
	var nearly_down := piece.position.y + 0.6 * Shown.TILE_SIZE
	swap(LEFT)
	await wait_until(func(): return piece.position.y > nearly_down)
	stroke(FALLEN)
	assert_eq(board.get_moves_left(), 8)
	assert_eq(await wait_for(board.swapped), FALLEN)


func test_a_drag_never_moves_the_piece_that_takes_the_touched_ones_place():
	for wait in [1, 16, 27]:
		await start(TWO_SIDES)
		swap(LEFT)
		await frames(wait)
		stroke(FALLEN)
		await wait_for(board.settled)
		await frames(5)
		assert_eq(board.get_moves_left(), 8, "after %d frames" % wait)


func test_a_selection_ends_when_its_piece_falls():
	swap(LEFT)
	await tap(point(FALLEN[0]))
	await wait_for(board.settled)
	await tap(point(FALLEN[1]))
	assert_eq(swaps, [LEFT])


func test_a_kept_drag_is_forgotten_after_a_moment():
	var piece := board.get_piece_at(Vector2i(0, 1))
	var nearly_down := piece.position.y + 0.6 * Shown.TILE_SIZE
	board.animation_speed = 0.02
	swap(LEFT)
	await wait_until(func(): return piece.position.y > nearly_down, "", 3000)
	stroke(FALLEN)
	await wait_for(board.settled)
	await frames(5)
	assert_eq(swaps, [LEFT])


func test_a_second_thumb_may_begin_once_the_first_has_swapped():
	SyntheticInput.touch(point(LEFT[0]), true)
	SyntheticInput.touch_move(point(LEFT[0]), point(LEFT[1]))
	SyntheticInput.touch(point(RIGHT[0]), true, 1)
	SyntheticInput.touch(point(LEFT[1]), false)
	SyntheticInput.touch_move(point(RIGHT[0]), point(RIGHT[1]), 1)
	SyntheticInput.touch(point(RIGHT[1]), false, 1)
	await wait_for(board.settled)
	assert_eq(swaps, [LEFT, RIGHT])


func test_nothing_is_taken_once_the_settled_game_is_over():
	await start(TWO_SIDES.replace("moves = 9", "moves = 1"))
	var refusals := record(board.swap_rejected)
	swap(LEFT)
	assert_false(swap(RIGHT))
	stroke(RIGHT)
	assert_eq(await wait_for(board.game_ended), [false])
	assert_eq([swaps, refusals], [[LEFT], []])


func test_a_pause_holds_every_move_and_takes_none():
	swap(LEFT)
	await frames(24)
	swap(RIGHT)
	await frames(3)
	board.process_mode = PROCESS_MODE_DISABLED
	var held := Shown.sprites(board)
	await frames(60)
	assert_eq(Shown.sprites(board), held)
	assert_false(board.try_swap(Vector2i(3, 0), Vector2i(4, 0)))
	board.process_mode = PROCESS_MODE_INHERIT
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_boosters_wait_for_all_moves_and_undo_takes_back_the_last():
	swap(LEFT)
	var after_left := board.board_text()
	swap(RIGHT)
	assert_false(board.use_booster("undo"))
	await wait_for(board.settled)
	var scores := record(board.score_changed)
	assert_true(board.use_booster("undo"))
	await wait_for(board.settled)
	assert_eq([board.board_text(), scores], [after_left, [[50]]])
	assert_screen_equals_state()


func test_an_edit_goes_before_any_further_swap():
	swap(LEFT)
	board.hit_cells([Vector2i(4, 0)])
	assert_false(swap(RIGHT))
	assert_eq(await wait_for(board.input_played), ["c3-c4"])
	assert_has((await wait_for(board.input_played))[0], "e1")


func test_the_clock_runs_through_overlapping_moves_and_ends_the_game_after_them():
	await start(TWO_SIDES.replace("moves = 9", "seconds = 1"))
	var landings := record(board.pieces_landed)
	await frames(45)
	swap(LEFT)
	await frames(8)
	assert_true(swap(RIGHT))
	await frames(12)
	assert_eq([board.get_loss_reason(), landings.size()], ["out_of_time", 0])
	await wait_for(board.game_ended)
	assert_eq(landings.size(), 2)


func test_a_new_move_leaves_the_combo_of_a_longer_cascade():
	var manager := GameManager.new()
	manager.board = board
	manager.saves_progress = false
	manager.seed = 3
	add(manager).start_file(write_file("open.toml", open_level(9, 5)))
	await wait_for(board.settled)
	var seen := []
	board.round_scored.connect(func(number, _points): seen.append([number, manager.combo]))
	for attempt in 60:
		board.get_legal_swaps().any(swap)
		await frames(10)
	await wait_until(func(): return board.phase == GameBoard.PHASE_PLAY)
	await frames()
	assert_true(seen.all(func(each): return each[1] >= each[0]))
	assert_true(seen.any(func(each): return each[1] > each[0]))
	assert_eq([manager.combo, manager.score], [0, board.get_score()])


func test_a_tap_skips_the_intro():
	board.start_from_text(open_level(11, 5), 1)
	await frames(3)
	SyntheticInput.mouse_stroke(point(Vector2i.ZERO), point(Vector2i.ZERO))
	await wait_for(board.settled, 3)
	assert_true(visible_nodes("Piece").all(func(piece): return piece.scale.x > 0.99))
