extends BoardCase
## Boards in scenes: starting by themselves, copies, containers, skins and sounds.

const SKIN := "res://addons/matchthree/skin/default_skin.tres"
const SOUNDS := "res://addons/matchthree/sounds"


func place_in_scene(properties := "") -> GameBoard:
	var text := '[gd_scene format=3]\n[node name="Main" type="Node2D"]\n'
	text += '[node name="Board" type="GameBoard" parent="."]\n' + properties
	var path := write_file("scene_%d.tscn" % text.hash(), text)
	return add(load(path).instantiate()).get_node("Board")


func playing() -> Array:
	var voices := board.find_children("*", "AudioStreamPlayer", true, false)
	return voices.filter(func(voice): return voice.playing)


func test_a_board_in_a_scene_is_a_game_with_nothing_set():
	assert_eq(board.get_status(), "", "one from new() waits")
	board.free()
	board = place_in_scene()
	await wait_for(board.settled)
	assert_eq([board.size, board.get_cell_size()], [Vector2(512, 512), 60.0])
	assert_true(board.has_focus())
	var swap := board.suggest_swap()
	await drag(point(swap[0]), point(swap[1]))
	await wait_for(board.settled)
	assert_true(board.get_score() > 0)


func test_autostart_can_be_turned_off_and_a_given_size_is_kept():
	assert_eq(place_in_scene("autostart = false").get_status(), "")
	var sized := place_in_scene("offset_right = 300.0\noffset_bottom = 300.0")
	assert_eq([sized.get_status(), sized.size], ["playing", Vector2(300, 300)])


func test_a_copy_of_a_started_board_has_none_of_its_nodes():
	await start(SMALL)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await wait_for(board.round_scored)
	var orbs: OrbBoard = add(OrbBoard.new())
	orbs.start(6, 5, 1)
	await wait_for(orbs.settled)
	assert_eq(autofree(orbs.duplicate()).get_child_count(true), 0)
	board = add(board.duplicate())
	assert_eq(board.get_child_count(true), 0)
	await start(SMALL)
	assert_screen_equals_state()


func test_a_copy_of_a_pool_lends_the_pieces_that_it_was_copied_with():
	var pool: PiecePool = add(PiecePool.new())
	pool.warmup(2)
	var copy: PiecePool = add(pool.duplicate())
	var copied := copy.get_children()
	assert_has(copied, copy.get_piece())
	assert_has(copied, copy.get_piece())


func test_two_boards_in_a_scaled_container_each_take_their_own_drags():
	board.free()
	var row: HBoxContainer = add(HBoxContainer.new())
	row.size = Vector2(1200, 700)
	row.scale = Vector2(0.4, 0.4)
	var boards := [GameBoard.new(), GameBoard.new()]
	for each in boards:
		each.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		row.add_child(each)
		each.start_from_text(SMALL, 1)
	await wait_for(boards[1].settled)
	for index in 2:
		board = boards[index]
		await drag(point(LEGAL_FROM), point(LEGAL_TO))
		await wait_for(board.settled)
		assert_eq(boards.map(func(each): return each.get_score()), [50, 50 * index])


func test_a_skin_sets_the_timing():
	var lengths := []
	for seconds in [0.1, 0.6, NAN]:
		board.skin = BoardSkin.new()
		board.skin.swap_seconds = seconds
		await start(SMALL)
		board.try_swap(LEGAL_FROM, LEGAL_TO)
		await board.swapped
		var frame := Engine.get_process_frames()
		await board.run_matched
		lengths.append(Engine.get_process_frames() - frame)
	for index in 3:
		assert_near(lengths[index], [6, 36, 1][index], 1.0)


func test_a_skin_gives_the_pictures_of_the_elements():
	var skin := BoardSkin.new()
	assert_eq(skin.get_element_texture("ice", 3).region, Rect2(256, 768, 128, 128))
	assert_eq(skin.get_element_texture("exit").region, Rect2(512, 896, 128, 128))
	for arguments in [["lava"], ["crate", 0], ["crate", 4], ["moss", 2]]:
		expect_error("there is no element")
		assert_eq(skin.get_element_texture.callv(arguments), null)


func test_the_board_plays_its_sounds_unless_told_not_to():
	var cued := record(board.sound_cued)
	for is_enabled in [false, true]:
		board.sound_enabled = is_enabled
		await start(SMALL)
		cued.clear()
		board.try_swap(LEGAL_FROM, LEGAL_TO)
		await board.swapped
		var files := playing().map(func(voice): return voice.stream.resource_path.get_file())
		assert_eq(files, ["swap.wav"] if is_enabled else [])
		await wait_for(board.settled)
		assert_eq(cued, [[&"swap", 0], [&"match", 0], [&"land", 0]])


func test_a_skin_replaces_and_silences_sounds():
	board.skin = BoardSkin.new()
	board.skin.sounds["swap"] = null
	board.skin.sounds["match"] = load(SOUNDS.path_join("bomb.wav"))
	board.sound_bus = &"SFX"
	await start(SMALL)
	board.try_swap(LEGAL_FROM, LEGAL_TO)
	await board.round_scored
	var heard := playing().map(func(voice): return [voice.stream, voice.bus])
	assert_eq(heard, [[board.skin.sounds["match"], &"SFX"]])


func test_an_untyped_dictionary_does_for_the_sounds():
	var skin = BoardSkin.new()
	var bomb = load(SOUNDS.path_join("bomb.wav"))
	skin.set_sounds({&"line": bomb})
	assert_eq(skin.sounds, {"line": bomb})
	skin.sounds = {"match": bomb, "swap": null}
	for case in [
		[{"match": "bomb.wav"}, 'value of "match" is neither'], [{7: bomb}, "key 7 is no"]
	]:
		expect_error("BoardSkin.sounds: the " + case[1])
		skin.sounds = case[0]
	var typed: Dictionary[String, AudioStream] = skin.duplicate().sounds
	assert_eq(typed, {"match": bomb, "swap": null})


func test_the_default_skin_lists_every_sound():
	var names := Array(ResourceLoader.list_directory(SOUNDS)).map(
		func(it): return it.get_basename()
	)
	assert_eq(load(SKIN).sounds.keys(), names)


func test_the_clock_of_a_hidden_board_stands_still():
	await start(open_level(6, 5, "seconds = 30"))
	board.hide()
	await frames(130)
	assert_eq(board.get_seconds_left(), 30)
	board.show()
	await frames(130)
	assert_eq(board.get_seconds_left(), 28)
