extends GalleryCase
## Orb mode and blocks mode, in the states that the tour does not come to.


func test_orbs() -> void:
	await launch()
	for number: int in range(1, 8):
		game.get_node("%OrbMode").progress.record(number, 1 + number % 3)
	for shape: String in ["usual", "tall"]:
		get_window().size = SHAPES[shape]
		await launch()
		await _look("orbs_" + shape, "Orbs Practice Edit")
		await follow("Close Solve")
		await wait_for(node("OrbBoard").orb_lifted)
		await shoot("modes_orbs_" + shape, "route")
		await _look("orbs_" + shape, "~Back Stage6 ~Start Enemy2")
		await wait_until(node("OrbBoard").is_waiting)
		for code: Key in [KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_RIGHT]:
			await press_key(code)
		await frames(40)
		await shoot("modes_orbs_" + shape, "keys")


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


func test_lessons() -> void:
	for shape: String in ["usual", "tall"]:
		get_window().size = SHAPES[shape]
		device.features = ["mobile"] if shape == "tall" else []
		for mode: String in ["orbs", "blocks"]:
			await launch("--level 1 --seed 1 --mode " + mode)
			await press("Start")
			await frames(110)
			await shoot("modes_lessons_" + shape, mode)
		for step: Callable in [press_key.bind(KEY_DOWN), pad.bind(JOY_BUTTON_DPAD_LEFT)]:
			await step.call()
			await frames(50)
			await shoot("modes_lessons_" + shape, "keys")


func test_blocks() -> void:
	for shape: String in ["usual", "tall"]:
		get_window().size = SHAPES[shape]
		device.features = ["mobile"] if shape == "tall" else []
		await launch("--mode blocks --level 1 --seed 1")
		await shoot("modes_blocks_" + shape, "card")
		await press("Start")
		var well: BlockWell = node("Well")
		while popups.top() == null:
			var button := well.suggest_button()
			if button >= 0:
				well.press(button)
				well.release(button)
			await frames()
		await frames(200)
		await shoot("modes_blocks_" + shape, "won")
		await _look("blocks_" + shape, "Records ~Close Menu Controls HandlingTab")


## Presses each button and takes a picture, unless its name begins with a tilde.
func _look(picture: String, way: String) -> void:
	for button: String in way.split(" "):
		await press(button.trim_prefix("~"))
		if not button.begins_with("~"):
			await frames(40)
			await shoot("modes_" + picture, button)
