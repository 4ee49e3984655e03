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
const TILE_SIZE := 128.0
const LEGAL_FROM := Vector2i(3, 1)
const LEGAL_TO := Vector2i(2, 1)

var board: GameBoard
var tiles := _name_tiles()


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


## Reads the board off the nodes, by where they are drawn and which tile they show.
func assert_screen_equals_state(about := "") -> bool:
	var drawn := []
	var to_board := board.get_global_transform().affine_inverse()
	for sprite: Sprite2D in visible_nodes("Sprite2D"):
		var tile := Vector2i(sprite.region_rect.position / TILE_SIZE)
		var is_solid := sprite.modulate == Color.WHITE and sprite.region_rect.size.x == TILE_SIZE
		var seen := (
			"%s at %s" % [tiles.get(tile), (to_board * sprite.global_position).snappedf(0.5)]
		)
		if sprite is Piece:
			for number: Label in sprite.find_children("*", "Label", true, false):
				seen += " counting " + number.text
			drawn.append(seen if is_solid else "faded " + seen)
		elif is_solid and tiles.has(tile):
			drawn.append(seen)
	drawn.sort()
	return assert_eq(drawn, _describe_state(), about)


func _describe_state() -> Array:
	var wanted := []
	var level := board.get_level_info()
	for index in level.columns * level.rows:
		var cell := Vector2i(index % level.columns, index / level.columns)
		var info := board.get_cell_info(cell)
		var place := " at %s" % board.get_cell_center(cell)
		if info.token not in ["_", "#"]:
			var countdown := " counting %d" % info.countdown if info.countdown >= 0 else ""
			wanted.append(info.token + place + countdown)
		if info.ice:
			wanted.append("ice %d%s" % [info.ice, place])
		if info.vine:
			wanted.append("vine" + place)
	wanted.sort()
	return wanted


static func _name_tiles() -> Dictionary:
	var names := {
		Vector2i(0, 5): "@", Vector2i(0, 7): "vine", Vector2i(1, 7): "M", Vector2i(2, 7): "A"
	}
	for column in 6:
		names[Vector2i(column, 6)] = ["ice 1", "ice 2", "ice 3", "C1", "C2", "C3"][column]
		for row in 5:
			names[Vector2i(column, row)] = "ROYGBP"[column] + ["", "-", "|", "*", "+"][row]
	return names
