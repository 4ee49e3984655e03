extends BoardCase
## Draw calls must not grow with the pieces, though some fade and others do not.

## The frame, the lit cells, pieces at rest and fading in or out, particles, and a label or two.
const MOST_DRAW_CALLS := 12
const ELEMENTS := """[elements]
cookie = { kind = "block", token = "K", falls = true, layers = 3 }
stone = { kind = "block", token = "S", layers = 3, color = "red" }
sand = { kind = "floor", layers = 2 }
web = { kind = "cover" }
fuse = { kind = "mark", layers = 9, on_move = "count", on_zero = "lose" }
[goal]
score = 999999999
"""


func test_a_color_is_cleared_and_refilled_on_the_largest_board_in_a_few_draw_calls():
	board.animation_speed = 4.0
	await start(open_level(11, 3).replace("'''\n. .", "'''\n@ R"))
	var calls := await _draw_calls_of_a_move()
	assert_true(calls.min() > 0 and calls.max() <= MOST_DRAW_CALLS, str(calls))


func test_a_board_full_of_elements_takes_no_more_draw_calls_than_a_few_of_each():
	board.animation_speed = 4.0
	var most := []
	for rows: int in [4, 11]:
		await start(_crowded(rows))
		await RenderingServer.frame_post_draw
		most.append(_draw_calls())
	assert_true(most[0] > 0 and most[1] <= most[0], str(most))
	var calls := await _draw_calls_of_a_move()
	assert_true(calls.max() <= most[0] + MOST_DRAW_CALLS, "%s after %s" % [calls, most])


## Built-in elements and others of every kind take turns, each row like the one two above it.
func _crowded(rows: int) -> String:
	var grids := {
		"pieces": ["@ R . K . A . S . C2 .", ". . K . . . . . . . ."],
		"ice": ["1 . 2 . 3 . 1 . 2 . 3", ". . . . . . . . . . ."],
		"sand": [". 1 . 2 . 1 . 2 . 1 .", "1 2 1 2 1 2 1 2 1 2 1"],
		"vine": [". . . . . . . . . . .", ". . . . . . x . x . ."],
		"web": [". . . . . . . . . . .", ". . . . . . . x . x ."],
		"countdown": [". . 9 . . . 3 . . . .", ". 9 . . 9 . . . . . ."],
		"fuse": [". . . . 9 . . . 9 . .", "9 . . 9 . . . . . . ."],
	}
	var text := "moves = 99\ncolors = 4\nacorns.exits = ['a%d']\n" % rows
	for key: String in grids:
		var lines := range(rows).map(func(row): return grids[key][row % 2])
		text += "%s = '''\n%s\n'''\n" % [key, "\n".join(lines)]
		text += "[layout]\n" if key == "pieces" else ""
	return text + ELEMENTS


func _draw_calls() -> int:
	var kind := Viewport.RENDER_INFO_TYPE_CANVAS
	return get_viewport().get_render_info(kind, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)


func _draw_calls_of_a_move() -> Array:
	var landings := record(board.pieces_landed)
	assert_true(board.try_swap(Vector2i.ZERO, Vector2i.RIGHT))
	var calls := []
	while landings.is_empty():
		await RenderingServer.frame_post_draw
		calls.append(_draw_calls())
	return calls
