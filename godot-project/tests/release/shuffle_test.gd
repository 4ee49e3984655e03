extends ReleaseCase
## A dead board shuffles.


func test_a_small_board_runs_dead_and_plays_on():
	await launch_pieces(". . . .\n".repeat(4), "specials = false")
	var shuffles := record(board.shuffle_started)
	var swaps := record(board.swapped)
	await play_until(func(): return not shuffles.is_empty())
	assert_eq([board.is_deadlocked(), board.get_moves_left()], [false, 99 - swaps.size()])
	await assert_screen_equals_state()
	var before := board.get_score()
	await make_a_move()
	assert_true(board.get_score() > before)
