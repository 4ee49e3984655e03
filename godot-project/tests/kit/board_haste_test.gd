extends BoardCase
## Seeded, hasty gestures. Whatever they do, the screen must come to show the state, and the game
## must be the one that the command line plays.

const EXAMPLES := "res://examples/elements"
## Between them they have portals, conveyors, spawners, holes and all built-in elements.
const CAMPAIGN := [9, 17, 23, 28, 34, 39, 44, 47, 52, 55, 58, 60]
## A piece may gather speed, in a long fall late in a cascade, but never this much in one frame.
const SHARPEST_START := 0.4 * Shown.TILE_SIZE

var random := RandomNumberGenerator.new()
var overlapped := 0


func before_each():
	super()
	board.overlap_moves = true
	board.hint_delay = 0.0
	random.seed = 17


func test_any_level_ends_as_its_state_and_as_the_command_line_has_it():
	var twin := add_board(Vector2(2000, 0))
	twin.animation_speed = 1000.0
	board.animation_speed = 5.0
	var files := Array(DirAccess.get_files_at(EXAMPLES)).filter(func(it): return it.to_int() > 0)
	var paths := files.map(func(file): return EXAMPLES.path_join(file))
	paths += CAMPAIGN.map(func(number): return "res://levels/%03d.toml" % number)
	var scores := record(board.score_changed)
	var goals := record(board.goals_changed)
	for path: String in paths:
		assert_eq(board.start_from_file(path, random.randi()), OK)
		await wait_for(board.settled)
		for gesture in 30:
			_fumble()
			await frames(random.randi_range(0, 3))
		await _rest()
		assert_eq(scores[-1], [board.get_score() + board.get_bonus()], path)
		assert_command_line_agrees(path)
		# The finale is not part of the game's board.
		if board.get_status() != "won":
			assert_eq(_progress(goals[-1][0]), _progress(board.get_goals()), path)
			await assert_looks_as_if_resumed(twin, path)
	assert_true(overlapped > 50, "only %d swaps overlapped" % overlapped)


func test_no_piece_jumps_or_shares_a_cell():
	await start(open_level(9, 5), 4)
	var swapped_in := {}
	var note_swap := func(from, to):
		swapped_in.merge({from: Engine.get_process_frames(), to: Engine.get_process_frames()}, true)
	board.swapped.connect(note_swap)
	board.swap_rejected.connect(note_swap)
	var before := {}
	var steps := {}
	for frame in 900:
		if frame % 6 == 0:
			_fumble()
		await frames()
		var now := _solid_pieces()
		var taken := {}
		for piece: Piece in now:
			var cell := Vector2i(piece.position / Shown.TILE_SIZE)
			var step := piece.position.distance_to(before.get(piece, piece.position))
			var gain: float = step - steps.get(piece, INF)
			# One that has just faded in is under way already.
			steps[piece] = step if piece in before else INF
			# Two pieces pass each other only as they swap.
			var is_swapping: bool = Engine.get_process_frames() - swapped_in.get(cell, -99) < 25
			if gain > SHARPEST_START or (cell in taken and not is_swapping):
				fail("frame %d: a jump of %d, or two pieces, in %s" % [frame, gain, cell])
				return
			taken[cell] = true
		before = now
	assert_true(overlapped > 15, "only %d swaps overlapped" % overlapped)


func _solid_pieces() -> Dictionary:
	var places := {}
	for piece: Piece in visible_nodes("Piece"):
		if piece.modulate.a > 0.9 and piece.scale.x > 0.7:
			places[piece] = piece.position
	return places


## Mostly a swap that is legal in the settled game, wherever its pieces are just now.
func _fumble():
	var legal := board.get_legal_swaps()
	var from := board.global_position + Vector2(random.randf(), random.randf()) * board.size
	var to := from + Vector2.from_angle(random.randf() * TAU) * 60
	if legal and random.randf() < 0.8:
		var swap: Array = legal[random.randi() % legal.size()]
		from = point(swap[0])
		to = point(swap[1])
	var was := [board.phase, board.get_score()]
	match random.randi() % 3:
		0:
			SyntheticInput.mouse_stroke(from, to)
		1:
			SyntheticInput.touch(from, true)
			SyntheticInput.touch_move(from, to)
			SyntheticInput.touch(to, false)
		2:
			SyntheticInput.mouse_stroke(from, from)
			SyntheticInput.mouse_stroke(to, to)
	overlapped += int(was[0] != GameBoard.PHASE_PLAY and was[1] != board.get_score())


func _rest():
	var resting := [GameBoard.PHASE_PLAY, GameBoard.PHASE_OVER]
	await wait_until(func(): return board.phase in resting)
	# A click beside the pieces ends the selection, and the last squash takes a moment.
	await click(board.global_position + Vector2.ONE)
	await frames(6)


func _progress(goals: Array) -> Array:
	return goals.map(func(goal): return [goal.progress, goal.target])
