extends BoardCase
## A bot plays each example level, and what is shown must be what the rules say.

const FOLDER := "res://examples/elements"
const MOST_MOVES := 12


func test_each_example_is_shown_as_it_stands_after_every_move():
	var twin := add_board()
	board.animation_speed = 30.0
	twin.animation_speed = 1000.0
	var files := Array(DirAccess.get_files_at(FOLDER)).filter(func(file): return file.to_int() > 0)
	assert_true(files.size() >= 27)
	for file: String in files:
		assert_eq(board.start_from_file(FOLDER.path_join(file), 1), OK)
		await wait_for(board.settled)
		for move in MOST_MOVES:
			await play_suggested()
			# The finale is not part of the game's board.
			if board.get_status() != "playing" or not await _looks_as_if_resumed(twin, file):
				break


## A board that starts from a snapshot has drawn that state afresh, and played no event.
func _looks_as_if_resumed(twin: GameBoard, about: String) -> bool:
	assert_eq(twin.restore_snapshot(board.get_snapshot()), OK)
	await wait_for(twin.settled)
	await frames(2)
	var shown := Shown.sprites(board)
	var wanted := Shown.sprites(twin)
	var stray := shown.filter(func(sprite): return sprite not in wanted)
	var lacking := wanted.filter(func(sprite): return sprite not in shown)
	return assert_eq([stray, lacking, shown.size()], [[], [], wanted.size()], about)
