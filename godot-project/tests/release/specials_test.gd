extends ReleaseCase
## Each special works: it is made, and it clears just its cells.

## In the fourth row, d4 is moved to c4.
const GRID := """O P G Y B O G
G Y B O P G Y
B O P G Y B O
%s B P G
Y B O P G Y B
P G Y B O P R"""
const FROM := Vector2i(3, 3)
const CENTER := Vector2i(2, 3)
const RUN: Array[Vector2i] = [Vector2i(0, 3), Vector2i(1, 3), CENTER]
const SPECIAL := Vector2i(1, 3)
## What each makes when c1 is moved down to c2.
const SHAPES := {
	"O B R G P\nR R Y R B\nG Y B O Y": Piece.KIND_COLUMN,
	"O B R G P\nR R Y R R\nG Y B O Y": Piece.KIND_RAINBOW,
	"G O R B Y\nR R G Y P\nG Y R O Y\nB P R G O": Piece.KIND_BOMB,
	"G O R B Y\nO R G Y P\nG R R O Y": Piece.KIND_PROPELLER,
}
## Here b2 is moved to c2.
const UPRIGHT_FOUR := "G O R B\nO R G Y\nG Y R O\nB P R G"


func test_each_is_made():
	for shape: String in SHAPES:
		await _assert_makes(shape, Vector2i(2, 0), SHAPES[shape])
	await _assert_makes(UPRIGHT_FOUR, Vector2i(1, 1), Piece.KIND_ROW)


func test_each_clears_its_cells():
	await _assert_clears("R R- Y R", func(at): return at.y == SPECIAL.y)
	await _assert_clears("R R| Y R", func(at): return at in RUN or at.x == SPECIAL.x)
	await _assert_clears("R R* Y R", func(at): return _steps(at, SPECIAL) <= 2)
	await _assert_clears("R R Y @", func(at): return at in [FROM, CENTER] or _is_yellow(at))


func test_a_propeller_clears_its_neighbors_and_the_cell_that_it_flies_to():
	await launch_pieces(GRID % "R R+ Y R")
	var flights := record(board.propeller_flew)
	await _assert_swap_clears(func(at): return _steps(at, SPECIAL) <= 1 or at == flights[0][1])
	assert_true(_steps(flights[0][1], SPECIAL) > 1)


func test_each_pair_clears_its_cells():
	await _assert_clears("R R Y| R-", func(at): return _aside(at) == 0)
	await _assert_clears("R R Y* R-", func(at): return _aside(at) <= 1)
	await _assert_clears("R R Y* R*", func(at): return _steps(at, CENTER) <= 4)
	await _assert_clears("R R @ @", func(_at): return true)


func test_a_rainbow_turns_a_color_into_its_partners_kind():
	for partner in ["Y-", "Y*", "Y+"]:
		await launch_pieces(GRID % ("R R %s @" % partner))
		var fired := record(board.special_fired)
		await swap(FROM, CENTER)
		assert_eq(fired.size(), GRID.count("Y") + 1, partner)
		assert_false("Y" in board.board_text(), partner)


func _assert_makes(pieces: String, from: Vector2i, kind: int):
	await launch_pieces(pieces, "refill = false\npropellers = true")
	var made := record(board.special_created)
	await swap(from, Vector2i(2, 1))
	assert_eq(made.map(func(each): return [each[0], each[2]]), [[Vector2i(2, 1), kind]], pieces)
	await assert_screen_equals_state()


func _assert_clears(row: String, is_hit: Callable):
	await launch_pieces(GRID % row)
	await _assert_swap_clears(is_hit, row)


func _assert_swap_clears(is_hit: Callable, about := ""):
	var rounds := record(board.round_scored)
	var cleared := []
	var note := func(at, _color, _kind): cleared.append_array([] if rounds else [at])
	board.piece_cleared.connect(note)
	await swap(FROM, CENTER)
	var cells := range(7 * 6).map(func(index): return Vector2i(index / 6, index % 6))
	cleared.sort()
	assert_eq(cleared, cells.filter(is_hit), about)
	await assert_screen_equals_state(about)


func _steps(from: Vector2i, to: Vector2i) -> int:
	return absi(from.x - to.x) + absi(from.y - to.y)


## How far a cell is from the center's row or column.
func _aside(at: Vector2i) -> int:
	return mini(absi(at.x - CENTER.x), absi(at.y - CENTER.y))


func _is_yellow(at: Vector2i) -> bool:
	return (GRID % "R R R R").split("\n")[at.y].split(" ")[at.x] == "Y"
