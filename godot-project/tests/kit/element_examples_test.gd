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
			if board.get_status() != "playing" or not await assert_looks_as_if_resumed(twin, file):
				break
