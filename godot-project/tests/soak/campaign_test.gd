extends PlayCase
## Plays the shipped campaign to its end by touch, with all that is around the levels.

const RELEASED := "res://tests/kit/saves/version_1_elements.cfg"
## Frames of a quarter of a second.
const TIME_SCALE := 15.0
## Greedy plays each level first, so that some are lost. The expert then takes over.
const MOST_ATTEMPTS := 12

var _counts := {"moves": 0, "losses": 0, "coached": 0, "chests": 0}


func _process(_delta: float) -> void:
	sounds.clear()


func test_from_an_empty_save():
	await _play_campaign()


func test_from_a_released_save():
	FileAccess.open(SAVE_PATH, FileAccess.WRITE).store_buffer(
		FileAccess.get_file_as_bytes(RELEASED)
	)
	await _play_campaign()


func _play_campaign():
	frame_limit = 10_000_000
	seed(argument("seed", 1))
	await launch()
	Engine.time_scale = TIME_SCALE
	await press("Play" if where() == "title" else "Close")
	assert_eq(_ledger().to_spend, _stars(), "all stars are there to spend")
	var levels := manager.get_levels()
	var to_win := levels.filter(func(number): return manager.get_stars(number) == 0)
	to_win = to_win.slice(0, ceili(to_win.size() * argument("percent", 100) / 100.0))
	for number: int in to_win:
		if where() == "map":
			await _build_all()
			await press("Level%d" % number)
		await _win(number)
		if failures:
			return
		await press("Map" if number % 5 == 0 or number == to_win[-1] else "Next")
		await wait_until(func(): return not _map().is_entering(), "the marker arrives")
		await rest()
	await _build_all()
	var built := 0
	for estate: Estate in _ledger().estates:
		built += estate.is_built.count(true)
	print("%d levels, %d stars, %d buildings, %s" % [to_win.size(), _stars(), built, _counts])
	var before := [_stars(), _ledger().to_spend]
	await launch()
	await press("Play")
	assert_eq([_stars(), _ledger().to_spend], before, "a restart keeps all")


func _win(number: int):
	assert_eq([where(), manager.level], ["level/goal_card", number])
	if number % 7 == 0 and "Rainbow" in buttons():
		await press("Rainbow")
	await press("Start")
	for attempt in MOST_ATTEMPTS:
		await _play("greedy" if attempt == 0 else "expert")
		if where() != "level/lost" or failures:
			break
		_counts.losses += 1
		if attempt == 0:
			await press("Coach")
			await wait_until(func(): return "SameDeal" in buttons(), "the coach answers", 100_000)
			await rest()
			_counts.coached += 1
		await press("SameDeal" if attempt == 0 else "Retry")
	assert_eq([where(), manager.get_stars(number) > 0], ["level/won", true], "level %d" % number)


func _play(bot: String):
	# The clock of a timed level would run out while a move is shown.
	Engine.time_scale = TIME_SCALE if board.get_seconds_left() < 0 else 3.0
	while await turn() and not failures:
		var forced: Array = board.get_tutorial_step().get("swap", [])
		var swap: Array = forced if forced else board.suggest_swap(bot)
		var points := swap.map(func(at): return BoardPoints.of_cell(board, at))
		stroke(points.slice(0, 1 if swap[0] == swap[1] else 2), true)
		await wait_until(func(): return not takes_a_move(), "level %d takes a move" % manager.level)
		_counts.moves += 1
	Engine.time_scale = TIME_SCALE
	await rest()


func _build_all():
	while _ledger().first_with_work() and not failures:
		await press("Build")
		await wait_until(func(): return not _map().is_entering(), "the building ends")
		await rest()
		if popups.top():
			await press("Collect")
			_counts.chests += 1
	await frames(10)


func _map() -> LevelMap:
	return game.get_node("%SwapMode").map


func _ledger() -> OrchardLedger:
	return game.get_node("Orchard").ledger


func _stars() -> int:
	return Array(manager.get_progress()).reduce(func(sum, stars): return sum + maxi(stars, 0), 0)
