extends TestCase
## Rating and tuning on other threads, and the scene that Play and Watch run.

const Native := preload("res://addons/matchthree/editor/native.gd")
const Numbers := preload("res://addons/matchthree/editor/numbers.gd")
const Ticket := preload("res://addons/matchthree/editor/trial/ticket.gd")
const TRIAL := "res://addons/matchthree/editor/trial/trial.tscn"
const BOARD := "colors = 4\npieces = '''\n. . . . .\n. . . . .\n. . . . .\n. . . . .\n'''\n"

var _judge := Native.new_judge()


func test_a_typed_seed_must_fit_in_64_bits():
	for text in ["0", "+007", "9223372036854775807", "-9223372036854775808"]:
		assert_true(Numbers.is_whole(text), text)
	for text in ["", "1.5", "9223372036854775808", "-9223372036854775809", "10000000000000000000"]:
		assert_false(Numbers.is_whole(text), text)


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
		assert_eq(
			figures.goals.map(func(it): return [it.label, it.amount, it.missed]), [["red", 6, 1.0]]
		)
		assert_near(figures.curve[1], figures.win_rate)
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
	assert_true(_judge.tune(_level("moves = 10000"), null, "expert", 0.5, 0, false))
	var watcher := weakref(_judge)
	_judge = null
	assert_eq(watcher.get_ref(), null)


func test_tuning_finds_the_lowest_limit_that_the_rating_confirms():
	var file := _level("moves = 1\ngoal.collect.red = 12")
	assert_false(
		(
			_judge.tune(file, null, "nobody", 0.7, 0, false)
			or _judge.tune(file, null, "greedy", NAN, 0, false)
		)
	)
	assert_true(_judge.tune(file, null, "greedy", 0.7, 0, false))
	var news := Native.tuning_of(_judge)
	while not (news.file or news.error):
		await _pause()
		news = Native.tuning_of(_judge)
	var values: Dictionary = Native.describe(news.file, null).values
	assert_eq([news.setting, values.target], ["%d moves" % values.moves, 70])
	_judge.rate(news.file, null)
	var tuned := await _greedy()
	_judge.pin(true)
	_judge.rate(Native.change(file, null, {"moves": values.moves - 1}).file, null)
	var tighter := await _greedy()
	assert_true(tighter.win_rate < 0.7 and tuned.win_rate >= 0.7)
	assert_near(tighter.change[0], tighter.win_rate - tuned.win_rate)
	assert_true(tighter.change[1] < tighter.change[0] and tighter.change[0] < tighter.change[2])


func test_retuning_leaves_a_level_on_its_target_as_it_is():
	var jobs := Native.new_jobs()
	var keys := "goal.collect.red = 3\nstars = [1, 2, 3]\ntarget = 100\nmoves = "
	jobs.retune("on", _level(keys + "40"), null)
	jobs.retune("off", _level(keys + "1"), null)
	var done := {}
	while done.size() < 2:
		await _pause()
		done.merge(jobs.take_done())
	assert_eq(done.on.file, _level(keys + "40"))
	var values: Dictionary = Native.describe(done.off.file, null).values
	assert_true(values.moves > 1 and values.stars != [1, 2, 3])


func test_a_trial_deals_the_same_again_and_shows_the_ratings_own_games():
	var level := _level("moves = 2\ngoal.collect.red = 6\nseed = 12")
	_judge.rate(level, null)
	var seeds: Dictionary = (await _rating()).bots.random.seeds
	Native.write("user://ticket", Ticket.make(level, "user://levels", "random", seeds))
	var trial = load(TRIAL).instantiate()
	trial.ticket_path = "user://ticket"
	add(trial)
	var dealt: String = trial.board.board_text()
	assert_eq(trial.get_node("%Seed").text, "12")
	await wait_for(trial.board.game_ended)
	trial.get_node("%Again").pressed.emit()
	assert_eq(trial.board.board_text(), dealt)
	for game in ["TypicalLoss", "BestWin"]:
		trial.get_node("%" + game).pressed.emit()
		assert_eq(trial.get_node("%Seed").text, str(seeds[game.to_snake_case()]))
		assert_eq(await wait_for(trial.board.game_ended), [game == "BestWin"])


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


func _rating() -> Native.Records.M3Rating:
	while not Native.rating_of(_judge).is_done:
		await _pause()
	return Native.rating_of(_judge)


func _greedy() -> Native.Records.M3Figures:
	var bots := {}
	while not bots or bots.greedy.games < 1000:
		await _pause()
		bots = Native.rating_of(_judge).bots
	return bots.greedy


## Frames pass as fast as they can here, and the bots need time on the clock.
func _pause() -> void:
	OS.delay_msec(10)
	await frames()
