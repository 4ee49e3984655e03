extends TestCase
## Rating and tuning on other threads, and the scene that Play and Watch run.

const Native := preload("res://addons/matchthree/editor/native.gd")
const Ticket := preload("res://addons/matchthree/editor/trial/ticket.gd")
const TRIAL := "res://addons/matchthree/editor/trial/trial.tscn"
const BOARD := "colors = 4\npieces = '''\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n'''\n"

var _judge := Native.new_judge()


func test_only_the_latest_level_is_rated():
	_judge.rate(_level("moves = 10000"), null)
	_judge.rate(_level("moves = 2\ngoal.collect.red = 6"), null)
	var bots: Dictionary = (await _rating()).bots
	assert_eq(bots.keys(), ["random", "greedy", "expert"])
	for figures in bots.values():
		assert_eq(figures.games, 1000)
		assert_true(0 < figures.low and figures.low < figures.win_rate)
		assert_true(figures.win_rate < figures.high and figures.high < 1)
		assert_near(
			figures.bars.reduce(func(sum, wins): return sum + wins), figures.win_rate * 1000
		)
		assert_eq(figures.missed, {"red": 1.0})
		assert_eq(figures.heat.size(), 20)
	assert_true(bots.greedy.low > bots.random.high)


func test_a_level_that_nobody_could_win_is_named_and_not_played():
	_judge.rate(_level("moves = 5\ngoal.collect.purple = 6"), null)
	var rating := await _rating()
	assert_has(rating.problems[0].message, "nobody could win")
	assert_eq(rating.bots.greedy.games, 0)


func test_a_judge_that_is_let_go_ends_its_threads():
	# These games would take hours.
	_judge.rate(_level("moves = 10000"), null)
	assert_true(_judge.tune(_level("moves = 10000"), null, "expert", 0.5))
	var watcher := weakref(_judge)
	_judge = null
	assert_eq(watcher.get_ref(), null)


func test_tuning_finds_the_lowest_limit_that_the_rating_confirms():
	var file := _level("moves = 1\ngoal.collect.red = 12")
	assert_false(_judge.tune(file, null, "nobody", 0.7) or _judge.tune(file, null, "greedy", NAN))
	assert_true(_judge.tune(file, null, "greedy", 0.7))
	var news := {}
	while "is_reached" not in news:
		await _pause()
		news = _judge.get_tuning()
	assert_true(news.is_reached and news.figures.win_rate >= 0.7)
	_judge.rate(Native.change(file, null, {"moves": news.limit.moves - 1}).file, null)
	while _judge.get_rating().get("bots", {}).get("greedy", {}).get("games", 0) < 1000:
		await _pause()
	assert_true(_judge.get_rating().bots.greedy.win_rate < 0.7)


func test_a_bot_plays_a_trial_to_its_end():
	write_file("levels/elements.toml", "[elements.sand]\nkind = 'floor'")
	var level := _level("moves = 2\nlayout.sand = 'a1:e4'\ngoal.sand = 3")
	Native.write("user://ticket", Ticket.make(level, "user://levels", "expert"))
	var trial = load(TRIAL).instantiate()
	trial.ticket_path = "user://ticket"
	add(trial)
	assert_eq(await wait_for(trial.board.game_ended), [true])
	assert_has(trial.get_node("%Status").text, "Won with")


func _level(keys: String) -> PackedByteArray:
	return (BOARD + keys).to_utf8_buffer()


func _rating() -> Dictionary:
	while not _judge.get_rating().is_done:
		await _pause()
	return _judge.get_rating()


## Frames pass as fast as they can here, and the bots need time on the clock.
func _pause() -> void:
	OS.delay_msec(10)
	await frames()
