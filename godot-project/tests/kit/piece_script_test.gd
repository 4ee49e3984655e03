extends BoardCase
## A piece scene whose script replaces the animations.


func before_each():
	super()
	board.pool = add(PiecePool.new())
	board.pool.piece_scene = load("res://tests/kit/spinner.tscn")
	await start(SMALL)


func test_each_animation_is_the_scripts():
	var moved := board.get_piece_at(LEGAL_FROM)
	var fallen := board.get_piece_at(Vector2i.ZERO)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await board.piece_cleared
	await frames(8)
	assert_true(moved.rotation > 0.0 and moved.scale == Vector2.ONE)
	await wait_for(board.settled)
	assert_eq(moved.calls, ["dress R", "appear", "slide", "highlight", "vanish"])
	assert_eq(fallen.calls, ["dress O", "appear", "land"])
	assert_screen_equals_state()


func test_no_tween_outlives_the_return_to_the_pool():
	var cleared := board.get_piece_at(LEGAL_FROM)
	var staying := board.get_piece_at(Vector2i(4, 3))
	var tweens := [cleared.create_tween(), staying.create_tween(), create_tween()]
	tweens.map(func(tween): return tween.tween_interval(60.0))
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	assert_false(cleared.own_tween.is_valid())
	assert_eq(tweens.map(func(tween): return tween.is_valid()), [false, true, true])
	assert_eq(cleared.transform, Transform2D.IDENTITY)


func test_reduced_motion_leaves_out_the_flourishes():
	board.reduced_motion = true
	var moved := board.get_piece_at(LEGAL_FROM)
	var fallen := board.get_piece_at(Vector2i.ZERO)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.settled)
	assert_eq(moved.calls.slice(2) + fallen.calls.slice(2), ["slide", "vanish"])
