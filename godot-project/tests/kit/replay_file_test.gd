extends TestCase
## Opening a replay never holds the game up for long.

const REPLAY := """replay = 1
mode = "swap"
rules = 1
seed = 1
level = "moves = 9\\ncolors = 3\\npieces = '''\\n%s'''"
inputs = "%s a1-c3"
result = { status = "playing", score = 0, bonus = 0 }
"""


func test_an_illegal_input_is_refused_at_its_place():
	var file := ReplayFile.new()
	expect_error("input 3, `a1-c3`")
	assert_eq(file.open(_replay_with_shuffles(2)), ERR_PARSE_ERROR)
	assert_has(file.get_error(), "replay.toml:6:28: ")


func test_a_replay_that_takes_seconds_to_play_opens_without_being_played_out():
	var path := _replay_with_shuffles(39_999)
	assert_eq(ReplayFile.new().open(path), OK)
	assert_eq(add(GameBoard.new()).watch_replay(path), OK)


## Its last input is illegal.
func _replay_with_shuffles(count: int) -> String:
	var board := (". ".repeat(11) + "\\n").repeat(11)
	return write_file("replay.toml", REPLAY % [board, "shuffle ".repeat(count)])
