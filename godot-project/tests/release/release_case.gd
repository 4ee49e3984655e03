class_name ReleaseCase
extends PlayCase
## The base of the checks that `cargo xtask release-check` runs inside an exported game.

const OUT_OF_REACH := "[goal]\nscore = 9000000\n"
## Moving d2 to c2 clears three red, and three green then fall together.
const CASCADE := "G O B O P\nR R Y R B\nG B O P Y\nG Y B Y Y"
## Moving c3 up clears three fire, and three wood then fall together.
const ORB_CASCADE := "GBYHP/RRBPH/GYRHB/GYPBY"
const BLOCK_STAGE := "milliseconds_per_row = 1000\nseconds = 600\nscore = %d\n"
## An upright I at the right wall clears four of its rows.
const FOUR_ROWS := "#########.\n#########.\n#########.\n#########.\n#.########"
const I_TO_THE_RIGHT := [KEY_X, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_SPACE]


func before_each():
	Engine.time_scale = 3.0


func launch_pieces(pieces: String, rules := "refill = false") -> void:
	var grid := "pieces = '''\n%s\n'''\n" % pieces
	await launch_level("moves = 99\n%s%s[rules]\n%s" % [grid, OUT_OF_REACH, rules])


func launch_practice(text: String) -> void:
	await launch()
	await follow("Orbs Practice")
	orbs.practice.set_board(text)
	await turn()


func launch_well(first_pieces: String, well: String, goal := 900000) -> void:
	var stage := (
		BLOCK_STAGE % goal + "first_pieces = '%s'\nwell = '''\n%s\n'''" % [first_pieces, well]
	)
	await launch("--mode blocks --seed 1 --level " + write_file("stage.toml", stage))
	await press("Start")
	await turn()


func swap(from: Vector2i, to: Vector2i) -> void:
	await drag(cell(from.x, from.y), cell(to.x, to.y))
	await rest()


## Makes a bot's moves until [param is_done], by default until a popup shows.
func play_until(is_done := popups.top) -> void:
	for _move in 200:
		if not await turn() or is_done.call():
			break
		move()
		await frames(2)
	assert_true(true if is_done.call() else false, "200 moves are enough")
	await rest()
