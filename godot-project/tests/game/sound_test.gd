extends GameCase
## Each event of real play makes its sound.

const RULES := "[goal]\nscore = 9000000\n"


func test_menus_click_and_each_part_has_its_music() -> void:
	use_levels([EASY])
	await launch()
	var audio: GameAudio = game.get_node("%Audio")
	assert_eq(audio.music, "menu")
	await press("Play")
	assert_eq(heard(), ["button"])
	await press("Level1")
	await frames(60)
	assert_has(heard(), "popup")
	assert_eq(audio.music, "swap")
	assert_eq(_playing(audio, &"Music"), 1)


func test_a_selection_and_a_rejected_swap() -> void:
	await _launch_board("R R G B\nY B R G\nG Y B O")
	await click(BoardPoints.of_cell(board, Vector2i(0, 2)))
	await click(BoardPoints.of_cell(board, Vector2i(1, 2)))
	await rest()
	_assert_heard(["select", "rejected"])


func test_a_run_of_four() -> void:
	await _launch_board("R R G R\nY B R G\nG Y B O")
	await _swap(Vector2i(2, 1), Vector2i(2, 0))
	_assert_heard(["swap", "match", "special_created", "land"])


func test_each_special() -> void:
	await _launch_board("R- R G B @\nY* B R G P\nG Y B O Y")
	await _swap(Vector2i(2, 1), Vector2i(2, 0))
	_assert_heard(["line", "rainbow"])
	await _launch_board("R* R G B\nY B R G\nG Y B O")
	await _swap(Vector2i(2, 1), Vector2i(2, 0))
	_assert_heard(["bomb"])
	await _launch_board("R* G- G B\nY B R G\nG Y B O")
	await _swap(Vector2i(0, 0), Vector2i(1, 0))
	_assert_heard(["pair"])


func test_a_shuffle() -> void:
	await launch_level(LONG)
	board.shuffle_board()
	await rest()
	_assert_heard(["shuffle"])


func test_a_cascade_climbs_the_scale() -> void:
	await launch_level("colors = 3\n" + LONG)
	var rounds := record(board.round_scored)
	while rounds.size() < 3:
		rounds.clear()
		sounds.clear()
		await make_a_move()
	var notes := sounds.filter(func(played: Array) -> bool: return played[0] == &"match")
	for index: int in 3:
		assert_near(notes[index][1], pow(2.0, index * 2 / 12.0))
	_assert_heard(["praise"])


func test_a_win() -> void:
	await launch_level(EASY)
	await make_a_move()
	await frames(120)
	_assert_heard(["goal", "bonus", "win"])
	assert_eq(heard().count("star"), 2)


func test_the_last_moves_and_a_loss() -> void:
	await launch_level(HOPELESS)
	assert_false("few_moves" in heard())
	await make_a_move()
	_assert_heard(["few_moves", "lose"])


func test_the_last_seconds_tick() -> void:
	await launch_level(TIMED)
	await wait_until(func() -> bool: return node("Limit").text == "0:08")
	assert_eq(heard().count("tick"), 3)


func test_voices_are_capped_and_a_sound_plays_once_a_frame() -> void:
	var audio := add(GameAudio.new()) as GameAudio
	var played := record(audio.played)
	for _burst: int in GameAudio.MAX_VOICES + 5:
		audio.play(&"win")
		audio.play(&"win")
		await frames()
	assert_eq(played.size(), GameAudio.MAX_VOICES + 5)
	assert_eq(_playing(audio, &"SFX"), GameAudio.MAX_VOICES)


func _launch_board(pieces: String) -> void:
	await launch_level("moves = 20\npieces = '''\n%s\n'''\n%s" % [pieces, RULES])


func _swap(from: Vector2i, to: Vector2i) -> void:
	await drag(BoardPoints.of_cell(board, from), BoardPoints.of_cell(board, to))
	await rest()


func _assert_heard(expected: PackedStringArray) -> void:
	for sound: String in expected:
		assert_has(heard(), sound)


func _playing(audio: GameAudio, bus: StringName) -> int:
	var sounding := func(each: AudioStreamPlayer) -> bool: return each.playing and each.bus == bus
	return audio.get_children().filter(sounding).size()
