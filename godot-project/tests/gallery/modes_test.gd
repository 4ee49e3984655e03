extends GalleryCase
## Orb mode and blocks mode, in the states that the tour does not come to.

var _picture: String


func test_modes_usual_en() -> void:
	await _shoot_modes("en", "usual")


func test_modes_usual_zh() -> void:
	await _shoot_modes("zh", "usual")


func test_modes_tall_en() -> void:
	await _shoot_modes("en", "tall")


func test_modes_tall_zh() -> void:
	await _shoot_modes("zh", "tall")


func test_modes_wide_en() -> void:
	await _shoot_modes("en", "wide")


func test_modes_wide_zh() -> void:
	await _shoot_modes("zh", "wide")


func test_a_battle() -> void:
	var enemy := '{ element = "%s", health = 200, attack = 24, turns = 1 }'
	var wave := ", ".join(["fire", "wood", "dark"].map(func(element): return enemy % element))
	var path := write_file("stage.toml", 'orbs = "RGBH"\n[[wave]]\nenemies = [%s]' % wave)
	await launch("--mode orbs --seed 1 --level " + path)
	await press("Start")
	var orbs: OrbBoard = node("OrbBoard")
	await wait_until(orbs.is_waiting)
	orbs.find_route(200)
	orbs.play_route((await wait_for(orbs.route_found))[0])
	await wait_for(orbs.settled)
	await film("modes_battle", 12, 22)


func _shoot_modes(language: String, shape: String) -> void:
	_language = language
	get_window().size = SHAPES[shape]
	device.features = ["mobile"] if shape == "tall" else []
	_picture = "modes_orbs_%s_%s" % [shape, language]
	await _shoot_orbs()
	_picture = "modes_blocks_%s_%s" % [shape, language]
	await _shoot_blocks()


func _shoot_orbs() -> void:
	await _start("--mode orbs --seed 1")
	await press("Start")
	await frames(110)
	await shoot(_picture, "lesson")
	for number: int in range(1, 8):
		game.get_node("%OrbMode").progress.record(number, 1 + number % 3)
	await _shoot_way("~Pause Map ~Practice Edit")
	await follow("Close Solve")
	await wait_for(node("OrbBoard").orb_lifted)
	await shoot(_picture, "route")
	await _shoot_way("~Back Stage6 ~Start ~Enemy2")
	await wait_until(node("OrbBoard").is_waiting)
	for code: Key in [KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_RIGHT]:
		await press_key(code)
	await frames(40)
	await shoot(_picture, "keys")
	await _start("--mode orbs --level 12 --seed 1")
	await shoot(_picture, "last card")
	var boss := '{ element = "dark", health = 2400, attack = 60, turns = 1, boss = true }'
	var wave := '%s, { element = "fire", health = 120, attack = 9, turns = 3 }' % boss
	var stage := write_file("boss.toml", "[[wave]]\nenemies = [%s]" % wave)
	await _start("--mode orbs --seed 1 --level " + stage)
	await press("Start")
	var orbs: OrbBoard = node("OrbBoard")
	await wait_until(orbs.is_waiting)
	orbs.play_route(orbs.suggest_route())
	await wait_for(node("Arena").finished)
	await shoot(_picture, "boss")


func _shoot_blocks() -> void:
	await _start("--mode blocks --level 1 --seed 1")
	await shoot(_picture, "card")
	await press("Start")
	await frames(110)
	await shoot(_picture, "lesson")
	pad(JOY_BUTTON_DPAD_LEFT)
	await frames(50)
	await shoot(_picture, "gamepad")
	await follow("Pause Restart")
	var well: BlockWell = node("Well")
	var clears := record(well.scored)
	while clears.size() < 2:
		await _let_the_bot_tap(well)
	await frames(10)
	await shoot(_picture, "clear")
	while popups.top() == null:
		await _let_the_bot_tap(well)
	await frames(200)
	await shoot(_picture, "won")
	var records: BlockRecords = game.get_node("%BlocksMode/Records")
	for player: String in ["Mei", "Alexandrina", "果果"]:
		records.add_game(well, BlockTables.stage_table(1), player)
	await _shoot_way("Records ~Close Menu Records ~Close Controls GamepadTab HandlingTab")


func _let_the_bot_tap(well: BlockWell) -> void:
	var button := well.suggest_button()
	if button >= 0:
		well.press(button)
		well.release(button)
	await frames(2)


## Presses each button and takes a picture, unless its name begins with a tilde.
func _shoot_way(way: String) -> void:
	for button: String in way.split(" "):
		await press(button.trim_prefix("~"))
		if not button.begins_with("~"):
			await frames(40)
			await shoot(_picture, button)
