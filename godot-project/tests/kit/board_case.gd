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
	return Shown.nodes(board, type)


func assert_screen_equals_state(about := "") -> bool:
	return assert_eq(Shown.pieces(board), Shown.pieces_wanted(board), about)


## A board that starts from a snapshot has drawn that state afresh, and played no event.
func assert_looks_as_if_resumed(twin: GameBoard, about: String) -> bool:
	assert_eq(twin.restore_snapshot(board.get_snapshot()), OK)
	await wait_for(twin.settled)
	await frames(2)
	var shown := Shown.sprites(board)
	var wanted := Shown.sprites(twin)
	var stray := shown.filter(func(sprite): return sprite not in wanted)
	var lacking := wanted.filter(func(sprite): return sprite not in shown)
	return assert_eq([stray, lacking, shown.size()], [[], [], wanted.size()], about)


func assert_command_line_agrees(about := ""):
	var file := ProjectSettings.globalize_path(write_file("replay.toml", board.get_replay()))
	var output := []
	var code := OS.execute(OS.get_environment("MATCHTHREE_CLI"), ["replay", file, "--json"], output)
	if assert_eq(code, 0, "%s, by the program that `cargo xtask test` names" % about):
		var result: Dictionary = JSON.parse_string(output[0])
		var told := ["\n".join(result.board), int(result.score), result.status]
		assert_eq(told, [board.board_text(), board.get_score(), board.get_status()], about)
