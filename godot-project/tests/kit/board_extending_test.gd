extends BoardCase
## Scripts that extend the board, and handlers that restart or free it.

const MOVE_SIGNALS := [
	"phase_changed",
	"swapped",
	"run_matched",
	"piece_cleared",
	"score_changed",
	"pieces_landed",
	"settled"
]


class OwnBoard:
	extends GameBoard
	var events := 0

	func _ready():
		animation_speed = 2.0

	func _gui_input(_event):
		events += 1


func test_a_script_with_its_own_ready_and_input_keeps_the_boards():
	board.free()
	board = OwnBoard.new()
	board.level_file = write_file("own.toml", SMALL)
	add(board)
	await wait_for(board.settled)
	await drag(point(LEGAL_FROM), point(LEGAL_TO))
	assert_eq(board.get_score(), 50)
	assert_true(board.events > 0)


func test_a_game_may_start_before_the_board_is_in_the_tree():
	board = GameBoard.new()
	board.start_from_text(SMALL, 1)
	await frames(3)
	add(board)
	await wait_for(board.settled)
	assert_screen_equals_state()


func test_any_handler_may_restart_the_board():
	for signal_name in MOVE_SIGNALS:
		await start(SMALL)
		var restart := func(..._arguments): board.start_from_text(open_level(6, 5), 3)
		board.connect(signal_name, restart, CONNECT_ONE_SHOT)
		board.try_swap(LEGAL_FROM, LEGAL_TO)
		await wait_for(board.started)
		await wait_for(board.settled)
		assert_eq(board.get_score(), 0, signal_name)
		assert_screen_equals_state(signal_name)


func test_any_handler_may_free_the_board():
	for signal_name in MOVE_SIGNALS:
		board = add_board()
		await start(SMALL)
		var held := [board]
		board.connect(signal_name, func(..._arguments): held[0].queue_free())
		board.try_swap(LEGAL_FROM, LEGAL_TO)
		await wait_until(func(): return not is_instance_valid(held[0]), signal_name)


func test_a_handler_may_free_the_boards_parent_at_once():
	var held := [add(Node.new())]
	board.reparent(held[0])
	await start(SMALL)
	expect_error("while a signal is being emitted")
	board.run_matched.connect(func(_cells, _color): held[0].free())
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_until(func(): return not is_instance_valid(held[0]))


func test_a_settled_handler_may_play_the_next_move():
	board.animation_speed = 20.0
	var play_on := func():
		var swap := board.suggest_swap()
		if swap:
			board.try_swap(swap[0], swap[1])
	board.settled.connect(play_on)
	board.start_from_text(open_level(6, 6, "moves = 6"), 1)
	await wait_for(board.game_ended)
	assert_eq(board.get_moves_left(), 0)


func test_freed_pieces_and_pools_are_replaced():
	board.pool = add(PiecePool.new())
	await start(open_level(5, 5))
	board.pool.free()
	for piece in visible_nodes("Piece"):
		piece.free()
	await play_suggested()
	assert_eq(board.pool, null)
	for child in board.get_children(true):
		child.free()
	await play_suggested()
	await start(SMALL)
	assert_screen_equals_state()


func test_two_boards_share_a_pool_and_nothing_else():
	var other := add_board(Vector2.ZERO, Vector2(200, 200))
	board.pool = add(PiecePool.new())
	other.pool = board.pool
	other.start_from_text(open_level(6, 5), 4)
	await start(open_level(6, 5), 4)
	await play_suggested()
	assert_screen_equals_state()
	board = other
	assert_eq(board.get_score(), 0)
	assert_screen_equals_state()
