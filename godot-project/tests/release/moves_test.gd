extends ReleaseCase
## Swap, match, clear, fall and cascade.


func test_swap_mode():
	await launch_pieces(CASCADE)
	var runs := record(board.run_matched)
	await swap(Vector2i(3, 1), Vector2i(2, 1))
	assert_eq(runs.map(func(run): return [run[0].size(), run[1]]), [[3, 0], [3, 3]])
	assert_eq(board.board_text(), "_ _ _ O P\n_ O B Y B\n_ B O P Y\n_ Y B Y Y")
	assert_eq(board.get_moves_left(), 98)
	await assert_screen_equals_state()


func test_new_pieces_fill_the_board_and_a_swap_that_makes_nothing_slides_back():
	await launch_pieces(CASCADE, "")
	await swap(Vector2i(0, 0), Vector2i(1, 0))
	assert_eq([board.board_text(), board.get_moves_left()], [CASCADE, 99])
	await swap(Vector2i(3, 1), Vector2i(2, 1))
	assert_true(board.get_score() > 0 and "_" not in board.board_text())
	await assert_screen_equals_state()


func test_orb_mode():
	await launch_practice(ORB_CASCADE)
	stroke(orb_points([Vector2i(2, 2), Vector2i(2, 1)]), false)
	await wait_for(orb_board().settled)
	assert_eq(orb_board().board_text(), "___HP/_BYPH/_YBHB/_YPBY")
	await assert_screen_equals_state()
	assert_has(orb_board().board_text(), "_", "the outcome itself was on the screen")


func test_blocks_mode():
	await launch_well("I", "O.........\n" + FOUR_ROWS)
	strike(I_TO_THE_RIGHT)
	assert_eq(blocks.screen.well.well_text().strip_edges(), "O.........\n#.########")
	await assert_screen_equals_state()
