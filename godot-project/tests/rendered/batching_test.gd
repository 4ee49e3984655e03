extends BoardCase
## Draw calls must not grow with the pieces, though some fade and others do not.

## The frame, the lit cells, pieces at rest and fading in or out, particles, and a label or two.
const MOST_DRAW_CALLS := 12


func test_a_color_is_cleared_and_refilled_on_the_largest_board_in_a_few_draw_calls():
	board.animation_speed = 4.0
	await start(open_level(11, 3).replace("'''\n. .", "'''\n@ R"))
	var landings := record(board.pieces_landed)
	assert_true(board.try_swap(Vector2i.ZERO, Vector2i.RIGHT))
	var calls := []
	while landings.is_empty():
		await RenderingServer.frame_post_draw
		var kind := Viewport.RENDER_INFO_TYPE_CANVAS
		calls.append(get_viewport().get_render_info(kind, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME))
	assert_true(calls.min() > 0 and calls.max() <= MOST_DRAW_CALLS, str(calls))
