extends BoardCase
## The examples, played to their ends.


func open_example(example: String) -> Control:
	board.free()
	seed(3)
	Engine.time_scale = 8.0
	return add(load("res://examples/%s/%s.tscn" % [example, example]).instantiate())


func drag_suggested():
	await wait_until(func(): return board.phase == GameBoard.PHASE_PLAY)
	var swap := board.suggest_swap("expert")
	await drag(point(swap[0]), point(swap[1]))
	await wait_until(func(): return board.phase in [GameBoard.PHASE_PLAY, GameBoard.PHASE_OVER])


func test_the_battle_is_fought_with_colors_and_lightning():
	var battle := open_example("battle")
	board = battle.board
	var lightning: Button = battle.get_node("%Lightning")
	var inputs := record(board.input_played)
	var cleared := record(board.piece_cleared)
	await wait_for(board.settled)
	while board.input_enabled:
		await drag_suggested()
		var damage := (
			cleared.reduce(func(sum, it): return sum + battle.DAMAGE.get(it[1], 0), 0) as int
		)
		assert_eq(battle.enemy_health.value, maxi(150 - damage, 0))
		if not lightning.disabled:
			await click(SyntheticInput.window_point(lightning, lightning.size / 2))
			await wait_for(board.settled)
	assert_eq(battle.get_node("%News").text, "You win!")
	assert_has(str(inputs), "hit:")
	assert_has(str(inputs), "=P")
	battle.get_node("%Again").pressed.emit()
	await wait_for(board.settled)
	assert_eq([battle.enemy_health.value, board.input_enabled], [150.0, true])


func test_the_bot_answers_each_move_and_the_higher_score_wins():
	var versus := open_example("versus")
	versus.get_node("%Bots/Random").pressed.emit()
	board = versus.yours
	assert_eq(board.board_text(), versus.theirs.board_text())
	for move in 12:
		await drag_suggested()
	await wait_until(func(): return versus.theirs.phase == GameBoard.PHASE_OVER)
	var scores := [board.get_score(), versus.theirs.get_score()]
	assert_true(scores[0] > scores[1] and scores[1] > 0, str(scores))
	assert_eq(versus.get_node("%Scores").text, "You %d : %d Bot" % scores)
	assert_has(versus.get_node("%News").text, "You win!")


func test_the_roguelike_previews_damage_and_its_run_replays_on_the_command_line():
	var rogue := open_example("rogue")
	board = rogue.board
	await wait_for(board.settled)
	var swap := board.suggest_swap()
	await tap(point(swap[0]))
	var tags := rogue.get_node("%Previews").get_children().map(func(tag): return int(tag.text))
	var promised: int = rogue.damage_of(swap[0], swap[1])
	assert_has(tags, promised)
	await tap(point(swap[1]))
	await wait_for(board.round_scored)
	assert_eq(rogue.health.value, maxi(18 - promised, 0))
	await preload("res://examples/rogue/rogue_bot.gd").play(rogue, 1)
	assert_eq([board.get_status(), rogue.get_node("%News").text], ["won", "You reach daylight!"])
	for input in ["colors:red=5", "moves:8", "=X", "end:won"]:
		assert_has(board.get_replay(), input)
	assert_command_line_agrees()


func test_they_use_nothing_of_the_game():
	var path := RegEx.create_from_string("res://[\\w/.]+")
	for example in ["battle", "versus", "rogue"]:
		for extension in ["gd", "tscn"]:
			var file := "res://examples/%s/%s.%s" % [example, example, extension]
			for found in path.search_all(FileAccess.get_file_as_string(file)):
				assert_true(found.get_string().get_slice("/", 2) in ["examples", "addons"], file)
