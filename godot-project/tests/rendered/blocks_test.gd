extends BlocksCase
## Reads the pixels of blocks mode. `cargo xtask test rendered` runs it on a display.

## A point of a block's face that neither its emblem nor its gloss covers.
const FACE := Vector2(0.82, 0.75)
## The well is darker than this, and so is a ghost. A piece at the end of its lock delay is not.
const LIT := 0.6
const SATURATED := 0.6
## Each shape's hue in the atlas.
const HUES := {"I": 0.973, "O": 0.59, "T": 0.083, "S": 0.76, "Z": 0.27, "J": 0.134, "L": 0.477}
const FOUR_ROWS := "well = '''\n#########.\n#########.\n#########.\n#########.\n#.########\n'''\n"


func test_a_moving_piece_is_whole_in_every_frame_and_where_the_last_press_put_it() -> void:
	await launch_stage("ITOSZJL", ROOMY.replace("= 1000", "= 60") + FOUR_ROWS)
	var keys := [KEY_X, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_SPACE]
	keys += [KEY_X, KEY_LEFT, KEY_Z, KEY_Z, KEY_DOWN, KEY_LEFT, KEY_LEFT, KEY_SPACE]
	keys += [KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_SPACE, KEY_Z, KEY_SPACE, KEY_X, KEY_X, KEY_SPACE]
	var shape := "I"
	var coming := well.get_next()
	var frames_seen := 0
	# After the keys, one piece falls and locks by itself.
	while shape != "L":
		await get_tree().process_frame
		if frames_seen % 2 == 0 and not keys.is_empty():
			strike([keys.pop_front()])
		var picture := await _picture()
		if well.get_next() != coming:
			shape = coming[0]
			coming = well.get_next()
		for cell: Vector2i in well.get_piece_cells():
			assert_true(_shows(picture, cell, shape), "frame %d, %s" % [frames_seen, cell])
		frames_seen += 1
	assert_true(well.get_rows() >= 4, "rows were cleared meanwhile")
	assert_true(frames_seen > 90)


func test_nothing_that_a_scene_puts_in_the_well_covers_the_piece() -> void:
	await launch_stage("I")
	var cover := ColorRect.new()
	cover.size = well.size
	well.add_child(cover)
	var picture := await _picture()
	for cell: Vector2i in well.get_piece_cells():
		assert_true(_shows(picture, cell, "I"))


func test_a_pause_hides_the_well() -> void:
	await launch_stage("T", ROOMY + "well = 'OOOO.OOOOO'\n")
	var cells := well.get_piece_cells()
	var shown := await _picture()
	assert_true(_shows(shown, Vector2i(0, 19), "O") and _shows(shown, cells[0], "T"))
	mode.screen.set_paused(true)
	var hidden := await _picture()
	assert_false(_shows(hidden, Vector2i(0, 19), "O") or _shows(hidden, cells[0], "T"))


func _picture() -> Image:
	await RenderingServer.frame_post_draw
	return get_viewport().get_texture().get_image()


func _shows(picture: Image, cell: Vector2i, shape: String) -> bool:
	var place := well.get_cell_rect(cell)
	var color := picture.get_pixelv(
		SyntheticInput.window_point(well, place.position + place.size * FACE)
	)
	return color.v > LIT and color.s > SATURATED and absf(color.h - HUES[shape]) < 0.02
