extends BoardCase

var pool: PiecePool


func before_each():
	super()
	pool = add(PiecePool.new())


func test_it_lends_what_it_warmed_up_and_grows_when_empty():
	pool.warmup(2)
	var warmed := pool.get_children()
	assert_has(warmed, pool.get_piece())
	assert_has(warmed, pool.get_piece())
	var third := pool.get_piece()
	assert_false(third in warmed)
	assert_true(third.visible and third.get_parent() == null)


func test_a_piece_comes_back_clean():
	board.pool = pool
	await start(SMALL.replace("R R P R", "R* R P R"))
	var piece := board.get_piece_at(Vector2i(0, 1))
	assert_eq([piece.color, piece.kind], [0, Piece.KIND_BOMB])
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await board.piece_cleared
	await frames(5)
	pool.return_piece(piece)
	assert_eq(pool.get_piece(), piece)
	await frames(3)
	assert_eq([piece.kind, piece.color, piece.get_token()], [Piece.KIND_PLAIN, -1, ""])
	assert_eq([piece.transform, piece.modulate], [Transform2D.IDENTITY, Color.WHITE])


func test_what_a_script_did_to_a_piece_ends_when_it_comes_back():
	var piece: Piece = add(pool.get_piece())
	piece.position = Vector2(99, 99)
	piece.flip_h = true
	piece.offset = Vector2.ONE
	pool.return_piece(piece)
	assert_eq(pool.get_piece(), piece)
	assert_eq([piece.position, piece.offset, piece.flip_h], [Vector2.ZERO, Vector2.ZERO, false])


func test_strangers_and_second_returns_are_ignored():
	var stranger: Piece = add(Piece.new())
	var piece := pool.get_piece()
	for returned in [stranger, null, piece, piece]:
		pool.return_piece(returned)
	assert_eq([stranger.get_parent(), pool.get_child_count()], [self, 1])
	assert_ne(pool.get_piece(), pool.get_piece())


func test_pieces_are_made_from_the_scene():
	pool.piece_scene = load("res://addons/matchthree/piece.tscn")
	assert_eq(pool.get_piece().scene_file_path, pool.piece_scene.resource_path)


func test_bad_settings_get_a_message():
	expect_error("count must be from 0")
	pool.warmup(-1)
	pool.piece_scene = PackedScene.new()
	pool.piece_scene.pack(autofree(Node2D.new()))
	expect_error("must be a Piece, not a Node2D")
	assert_true(pool.get_piece() is Piece)
