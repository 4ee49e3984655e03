class_name BoardCase
extends TestCase
## A board in the tree, and ways to look at what it shows.

## Swapping d2 and c2 makes a run of red; nothing else happens, and b1-b2 makes nothing.
const SMALL := """moves = 9
pieces = '''
O P O P G
R R P R B
O P G Y B
Y G Y B G
'''
[goal]
score = 9000
[rules]
refill = false
"""
const LEGAL_FROM := Vector2i(3, 1)
const LEGAL_TO := Vector2i(2, 1)

var board: GameBoard


func before_each():
	board = add_board()


func add_board(corner := Vector2(16, 80), room := Vector2(480, 480)) -> GameBoard:
	var added := GameBoard.new()
	added.position = corner
	added.size = room
	return add(added)


## A level of dealt pieces, with a goal out of reach.
static func open_level(side: int, colors: int, limit := "moves = 10000") -> String:
	var grid := (". ".repeat(side) + "\n").repeat(side)
	return "%s\ncolors = %d\npieces = '''\n%s'''\n[goal]\nscore = 999999999" % [limit, colors, grid]


func start(level: String, game_seed := 1):
	assert_eq(board.start_from_text(level, game_seed), OK)
	await wait_for(board.settled)


func play_suggested():
	var swap := board.suggest_swap()
	assert_true(board.try_swap(swap[0], swap[1]))
	await wait_for(board.settled)


func point(cell: Vector2i) -> Vector2:
	return SyntheticInput.window_point(board, board.get_cell_center(cell))


func visible_nodes(type: String) -> Array[Node]:
	return board.find_children("*", type, true, false).filter(
		func(node): return node.is_visible_in_tree()
	)


## Reads the board off the Piece nodes, by where they are drawn and which tile they show.
func assert_screen_equals_state(about := "") -> bool:
	var skin := BoardSkin.new()
	var drawn := {}
	for piece: Piece in visible_nodes("Piece"):
		var place := Vector2i(
			(
				board.get_global_transform().affine_inverse() * piece.global_position * 2.0
				+ Vector2(0.5, 0.5)
			)
		)
		var tile := skin.get_piece_texture(piece.color, piece.kind) as AtlasTexture
		var is_sound := piece.region_rect == tile.region and piece.modulate == Color.WHITE
		drawn[place] = drawn.get(place, "") + (piece.get_token() if is_sound else "?")
	var wanted := {}
	var rows := board.board_text().split("\n")
	for row in rows.size():
		var tokens := rows[row].split(" ")
		for column in tokens.size():
			if tokens[column] not in ["_", "#"]:
				var center := board.get_cell_center(Vector2i(column, row))
				wanted[Vector2i(center * 2.0 + Vector2(0.5, 0.5))] = tokens[column]
	return assert_eq(drawn, wanted, about)
