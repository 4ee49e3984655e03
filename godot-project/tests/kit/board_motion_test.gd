extends BoardCase
## The tweens' lengths and distances, counted in frames of 1/60 s.


func test_cleared_pieces_shrink_and_fade_in_a_fifth_of_a_second():
	await start(SMALL)
	var piece := board.get_piece_at(Vector2i(0, 1))
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await board.piece_cleared
	await frames(10)
	assert_true(piece.scale.x < 0.7 and piece.modulate.a < 0.7 and piece.visible)
	await frames(5)
	assert_false(piece.visible)


func test_points_float_up_60_pixels_and_fade_in_four_fifths_of_a_second():
	await start(SMALL)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await board.round_scored
	var label: Label = visible_nodes("Label")[0]
	var start_height := label.position.y
	assert_eq(label.text, "+50")
	await frames(47)
	assert_true(label.visible and label.modulate.a < 0.2)
	await frames(4)
	assert_near(start_height - label.position.y, 60.0)
	assert_false(label.visible)


func test_praise_shows_at_the_center_in_the_color_of_its_round():
	await start(open_level(7, 3))
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	await board.round_scored
	for praise in [["Nice!", "ffdd44"], ["Great!", "ff8800"], ["Amazing!", "ff4444"]]:
		await board.round_scored
		var label: Label = visible_nodes("Label").filter(func(each): return each.text == praise[0])[0]
		assert_eq(label.get_theme_color("font_color").to_html(false), praise[1])
		assert_near((label.position + label.size / 2).distance_to(board.size / 2), 0.0, 0.5)


func test_pieces_scale_in_from_the_top_left_with_an_overshoot():
	board.start_from_text(open_level(8, 6), 1)
	await board.started
	await frames(14)
	assert_true(board.get_piece_at(Vector2i.ZERO).scale.x > 1.0)
	assert_true(board.get_piece_at(Vector2i(7, 7)).scale.x < 0.01)
	await wait_for(board.settled, int((0.3 + 0.02 * 14) * 60) - 14 + 4)


func test_pieces_speed_up_as_they_fall():
	await start(SMALL)
	var piece := board.get_piece_at(Vector2i.ZERO)
	var top := piece.position.y
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_until(func(): return piece.position.y > top)
	var heights := []
	for frame in 3:
		heights.append(piece.position.y)
		await frames()
	assert_true(heights[2] - heights[1] > heights[1] - heights[0])


## It is the slowest: a column of three at the foot of the tallest board, and the refill.
func test_a_plain_move_gives_control_back_within_seven_tenths_of_a_second():
	var rows := "O P G\nG O P\n".repeat(4) + "R Y B\nR G Y\nY R O\n"
	var plain_moves := 0
	for game_seed in 5:
		await start("moves = 9\ncolors = 6\npieces = '''\n%s'''" % rows, game_seed)
		var rounds := record(board.round_scored)
		var began := Engine.get_process_frames()
		assert_true(board.try_swap(Vector2i(1, 10), Vector2i(0, 10)))
		await board.settled
		if rounds.size() == 1:
			plain_moves += 1
			assert_true(Engine.get_process_frames() - began <= 42, "at most 42 frames")
	assert_ne(plain_moves, 0)


func test_pieces_squash_as_they_land_unless_motion_is_reduced():
	for is_reduced in [false, true]:
		board.reduced_motion = is_reduced
		await start(SMALL)
		var piece := board.get_piece_at(Vector2i.ZERO)
		board.try_swap(LEGAL_FROM, LEGAL_TO)
		await board.pieces_landed
		await frames(4)
		assert_eq(piece.scale.y < 0.9 and piece.scale.x > 1.1, not is_reduced)


func test_a_long_cascade_speeds_up():
	await start(open_level(11, 3))
	var moments := []
	board.round_scored.connect(func(_round, _points): moments.append(Engine.get_process_frames()))
	while moments.size() <= 25:
		moments.clear()
		await play_suggested()
	var early: float = (moments[4] - moments[0]) / 4.0
	var late: float = (moments[-1] - moments[15]) / (moments.size() - 16.0)
	assert_true(late < early / 2.0, "frames a round: %s, then %s" % [early, late])


## Three colors on the largest board cascade until the rules stop dealing runs.
func test_the_longest_cascades_are_over_within_fifteen_seconds():
	await start(open_level(11, 3))
	var rounds := record(board.round_scored)
	for move in 2:
		var began := Engine.get_process_frames()
		await play_suggested()
		var seconds := (Engine.get_process_frames() - began) / 60.0
		assert_true(seconds <= 15.0, "%d rounds in %.1f s" % [rounds[-1][0], seconds])
	assert_true(rounds.size() >= 60)


func test_the_pieces_are_drawn_anew_for_a_denser_window():
	await start(SMALL)
	var atlas := board.get_piece_at(Vector2i.ZERO).texture
	get_window().size *= 3
	await frames()
	assert_true(atlas.get_meta(&"_tile_pixels") >= 3 * board.get_cell_size())


func test_a_board_at_rest_does_no_work_unless_a_special_waits():
	board.hint_delay = 0.0
	var moving := func(): return board.get_piece_at(Vector2i.ZERO).get_parent().material != null
	await start(SMALL)
	await play_suggested()
	await frames(60)
	assert_eq([moving.call(), get_tree().get_processed_tweens()], [false, []])
	await start(SMALL.replace("R R P R", "R* R P R"))
	assert_true(moving.call())
	board.reduced_motion = true
	assert_false(moving.call())
