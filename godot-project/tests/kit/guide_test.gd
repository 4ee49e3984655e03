extends BoardCase
## The code of docs/developer-guide.md, run as it is printed.

const GUIDE := "res://../docs/developer-guide.md"


## The guide's scripts: a block that begins with `extends` starts one, and the others add to it.
func guide_scripts() -> Array:
	var sources := []
	var guide := FileAccess.get_file_as_string(ProjectSettings.globalize_path(GUIDE))
	for part in guide.split("```gdscript").slice(1):
		var block: String = part.get_slice("```", 0)
		if block.strip_edges().begins_with("extends"):
			sources.append("")
		sources[-1] += block
	return sources.map(func(source): return load(write_file("%d.gd" % source.hash(), source)))


func open_scene() -> Control:
	var scene: Control = guide_scripts()[0].new()
	board.name = "GameBoard"
	board.reparent(scene)
	add(scene)
	await start(open_level(7, 6), 2)
	return scene


func press_and_settle(key: Key):
	await press_key(key)
	await wait_for(board.settled)


func test_the_keys_do_what_the_guide_says():
	await open_scene()
	var before := board.board_text()
	var moves := board.get_moves_left()
	var cleared := record(board.piece_cleared)
	await press_key(KEY_4)
	await press_and_settle(KEY_1)
	var first := cleared.slice(0, before.count("R"))
	assert_true(first and first.all(func(piece): return piece[1] == 0))
	await press_and_settle(KEY_2)
	assert_eq(board.get_cell_info(Vector2i(3, 3)).token, "@")
	await press_and_settle(KEY_3)
	assert_eq([board.get_moves_left(), board.input_enabled], [moves - 1, true])
	await press_and_settle(KEY_5)
	assert_eq([board.board_text(), board.get_moves_left()], [before, moves])


func test_its_pieces_spin_away():
	board.pool = add(PiecePool.new())
	board.pool.piece_scene = PackedScene.new()
	board.pool.piece_scene.pack(autofree(guide_scripts()[1].new()))
	await start(open_level(7, 6), 2)
	var piece := board.get_piece_at(Vector2i.ZERO)
	board.hit_cells([Vector2i.ZERO])
	assert_true(await wait_until(func(): return piece.rotation > PI))
