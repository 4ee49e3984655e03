extends BlocksCase
## A game of blocks outlasts the program.


func test_a_marathon_goes_on_paused_and_counts_for_its_table():
	await launch("--mode blocks --seed 1")
	await _drop(3)
	mode.suspend()
	var before := _look()
	await launch()
	assert_eq([where(), _look()], ["blocks/pause", before])
	await press("Resume")
	await top_out()
	assert_eq(mode.get_node("Records").get_history()[0].table, "marathon_modern")
	await launch()
	assert_eq(where(), "title")


func test_a_game_that_is_killed_loses_at_most_a_few_pieces():
	await launch("--mode blocks --level 1 --seed 1")
	await press("Start")
	await _drop(BlocksMode.PIECES_PER_SAVE)
	var before := _look()
	await _drop(1)
	await launch()
	assert_eq(_look().slice(0, 3), before.slice(0, 3))
	await press("Restart")
	assert_eq([well.get_score(), text_of("Level")], [0, "1"])
	await launch()
	assert_eq(where(), "title")


func test_a_copy_neither_replaces_nor_forgets_a_game_that_another_took_further():
	var save := add(SaveManager.new()) as SaveManager
	save.save_path = SAVE_PATH
	var idle := UnfinishedGame.new(save, "blocks")
	var busy := UnfinishedGame.new(save, "blocks")
	idle.keep("sprint_modern", "D")
	busy.take()
	busy.keep("sprint_modern", "D D D")
	idle.keep("sprint_modern", "D L")
	idle.forget()
	assert_eq(idle.take()[1], "D D D")


func _drop(count: int):
	for index in count:
		await go()
		strike([KEY_SPACE])
		await frames(2)


func _look() -> Array:
	return [well.well_text(), well.get_score(), well.get_next(), well.get_milliseconds()]
