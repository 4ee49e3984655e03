extends GalleryCase
## A filmstrip of each effect.

const RULES := "[goal]\ncollect = { red = 40, green = 30 }\n"
## The swap is always of c3 and d3. These stand there.
const SWAPS := {
	"match": "G R",
	"line": "G R-",
	"bomb": "G R*",
	"propeller": "G R+",
	"rainbow": "@ G",
	"line_and_line": "G- B|",
	"line_and_bomb": "G- B*",
	"bomb_and_bomb": "G* B*",
	"rainbow_and_line": "@ G-",
	"rainbow_and_rainbow": "@ @",
}
const BLOCKERS := """moves = 20
pieces = '''
. . . . . . .
M M . . . . .
R R G R . . .
C1 C2 C3 . . . .
. . . . . . .
'''
ice = '''
. . . . . . .
. . . . . . .
1 2 3 . . . .
. . . . . . .
. . . . . . .
'''
[goal]
ice = "all"
crates = "all"
moss = "all"
"""


func test_specials() -> void:
	var row := ". . . . . . .\n"
	win_levels(1)
	for effect: String in SWAPS:
		var pieces := row.repeat(2) + "R R %s . . .\n" % SWAPS[effect] + row.repeat(4)
		await _film_swap(effect, "moves = 20\npieces = '''\n%s'''\n%s" % [pieces, RULES])


func test_specials_that_wait() -> void:
	win_levels(1)
	await launch_level("moves = 20\npieces = '''\nR- G| Y*\nO+ @ B\n. . .\n'''\n" + RULES)
	await film("effect_waiting", 12, 6)


func test_blockers() -> void:
	win_levels(1)
	await _film_swap("blockers", BLOCKERS)


func test_moves_that_overlap() -> void:
	win_levels(1)
	for moves: int in [2, 3]:
		await launch_level(BoardCase.open_level(9, 5))
		manager.seed = moves
		manager.restart()
		await wait_for(board.settled)
		for index: int in 20:
			if index % 3 == 0 and index < 3 * moves:
				var swaps := board.get_legal_swaps()
				assert_true(swaps.any(func(swap): return board.try_swap(swap[0], swap[1])))
			await shoot("effect_overlap_%d" % moves, "%d ms" % roundi(index * 4000.0 / 60.0))
			await frames(3)


func test_the_last_moves() -> void:
	win_levels(1)
	await _film_swap("last_moves", BLOCKERS.replace("= 20", "= 6"))


func test_a_win() -> void:
	await launch_level(EASY)
	await film("effect_hand", 12, 9)
	await make_the_last_move()
	await film("effect_win", 12, 7)


func test_the_walk_to_the_next_level() -> void:
	use_levels(range(20).map(func(_index: int) -> String: return EASY))
	for level: int in [3, 10]:
		win_levels(level - 1)
		await launch("--level %d" % level)
		await press("Start")
		await make_a_move()
		node("Next").pressed.emit()
		await film("effect_walk", 12, 9)


func test_a_change_of_screen() -> void:
	await launch()
	node("Play").pressed.emit()
	await film("effect_screens", 6, 3)
	node("Challenges").pressed.emit()
	await film("effect_screens", 6, 3)


func test_a_turn_of_orb_mode() -> void:
	await launch("--mode orbs --level 3 --seed 1")
	await press("Start")
	var orbs: OrbBoard = node("OrbBoard")
	await wait_until(orbs.is_waiting)
	orbs.play_route(orbs.suggest_route())
	await film("effect_orbs", 24, 10)


func test_four_rows_of_blocks() -> void:
	var stage := "first_pieces = 'I'\nwell = '''\n%s#.########\n'''\n" % "#########.\n".repeat(4)
	await launch("--mode blocks --level " + write_file("stage.toml", BlocksCase.ROOMY + stage))
	await press("Start")
	await frames(70)
	for code: Key in [KEY_X, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_SPACE]:
		await press_key(code)
	await film("effect_blocks", 12, 4)


func _film_swap(effect: String, level: String) -> void:
	await launch_level(level)
	assert_true(board.try_swap(Vector2i(3, 2), Vector2i(2, 2)), effect)
	await film("effect_" + effect, 12, 6)
