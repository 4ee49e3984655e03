extends GalleryCase
## What lies around the levels, on real levels and at its most crowded.

const HARD := 'tags = ["hard"]\n'
const VERY_HARD := 'tags = ["very hard"]\n'
## Real levels: a plain one, one with something to explain, and one to lose.
const BORROWED := {13: 9, 14: 12, 15: 47, 16: 17}
const DAYS_WON := {20260402: 3, 20260403: 1, 20260404: 2, 20260405: 3, 20260412: 2, 20260413: 3}


func test_extras_usual_en() -> void:
	await _shoot_all("en", "usual")


func test_extras_usual_de() -> void:
	await _shoot_all("de", "usual")


func test_extras_tall_ja() -> void:
	await _shoot_all("ja", "tall")


func test_extras_tall_de() -> void:
	await _shoot_all("de", "tall")


func test_extras_wide_ja() -> void:
	await _shoot_all("ja", "wide")


func _shoot_all(language: String, shape: String) -> void:
	frame_limit = 100_000
	get_window().size = SHAPES[shape]
	var picture := "extras_%s_%s" % [shape, language]
	_use_borrowed_levels()
	await launch("--lang " + language)
	manager.save_manager.set_value("records", "daily_stars", DAYS_WON)
	manager.save_manager.set_value("streak", "since", {"wins": 10, "failed": []})
	for button: String in "Play Challenges Calendar ~Close ~Close Level13 Bomb".split(" "):
		await press(button.trim_prefix("~"))
		if not button.begins_with("~"):
			await shoot(picture, button)
	await press("Start")
	await frames(15)
	await shoot(picture, "specials")
	for caption: String in ["hard", "very hard"]:
		board.end_game(true)
		await _wait_for_a_popup()
		await shoot(picture, "won")
		await press("Next")
		await _wait_for_a_popup()
		await shoot(picture, caption)
		await press("Start")
	board.end_game(true)
	await _wait_for_a_popup()
	await shoot(picture, "won")
	await press("Map")
	await frames(120)
	await _shoot_a_loss(picture)


func _shoot_a_loss(picture: String) -> void:
	manager.seed = 2
	await follow("Level16 Start")
	board.animation_speed = 30.0
	while board.get_status() == "playing":
		board.try_swap.callv(board.suggest_swap("random"))
		await wait_for(board.settled)
	await _wait_for_a_popup()
	await shoot(picture, "lost")
	game.get_node("Coach").slice = 1.0
	await press("Coach")
	await shoot(picture, "thinking")
	await wait_until(func() -> bool: return "SameDeal" in buttons(), "advice", 20_000)
	await frames(90)
	await shoot(picture, "advice")


func _use_borrowed_levels() -> void:
	var levels := range(20).map(func(_index: int) -> String: return LONG)
	var tags := RegEx.create_from_string("(?m)^tags = .*$")
	for number: int in BORROWED:
		var text := FileAccess.get_file_as_string("res://levels/%03d.toml" % BORROWED[number])
		levels[number - 1] = {14: HARD, 15: VERY_HARD}.get(number, "") + tags.sub(text, "")
	levels[9] = HARD + LONG
	use_levels(levels)
	win_levels(12)


func _wait_for_a_popup() -> void:
	await wait_until(func() -> bool: return popups.top() != null, "a popup", 5000)
	await frames(130)
