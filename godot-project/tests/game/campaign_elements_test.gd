extends GameCase
## The elements of `levels/elements.toml`: their pictures, sounds, texts and goals.

const Scenes := preload("element_scenes.gd")

var elements := BoardSkin.new().get_elements("res://levels")


func before_each() -> void:
	write_file("levels/elements.toml", Scenes.library())


func test_each_has_a_picture_of_its_own_for_every_layer_and_a_sound() -> void:
	var used := []
	var sections := Scenes.library().split("\n[elements.").slice(1)
	assert_eq(sections.size(), elements.size())
	for section: String in sections:
		var element := section.get_slice("]", 0)
		var pictures := _found('"(res://.+?)"', section)
		var layers := _found("(?m)^layers = (\\d+)", section) + ["1"]
		assert_eq(pictures.size(), int(layers[0]), element)
		for path: String in pictures:
			# An export carries the file itself, so what Godot makes of it must be small.
			assert_true(load(path) is DPITexture and path not in used, path)
			used.append(path)
		var sound: String = (_found('(?m)^sound = "(.+)"', section) + [""])[0]
		assert_true(ResourceLoader.exists("res://addons/matchthree/sounds/%s.wav" % sound), element)
	assert_eq(ResourceLoader.list_directory("res://levels/art").size(), used.size())


func test_each_has_its_name_and_its_help_in_every_language() -> void:
	assert_true(elements.size() >= 14)
	for catalog: Translation in TranslationServer.get_translations():
		for element: Dictionary in elements:
			for text: String in [element.name.replace("_", " "), element.help]:
				assert_ne(catalog.get_message(text), &"", "%s: %s" % [catalog.locale, text])


func test_each_is_heard_and_leaves_the_screen_as_a_new_board_would_show_it() -> void:
	var unheard := _found('(?m)^sound = "(.+)"', Scenes.library())
	for scene: String in Scenes.SCENES:
		await _play(scene)
		unheard = unheard.filter(func(sound: String) -> bool: return sound not in heard())
		var after_the_move := await _at_rest()
		board.restore_snapshot(board.get_snapshot())
		await wait_for(board.settled)
		assert_eq(after_the_move, await _at_rest(), scene)
	assert_eq(unheard, [])


func test_a_gate_is_hit_once_its_key_has_flown_to_it() -> void:
	await launch_level(Scenes.level("gate"))
	var frame_of := {}
	var note := func(element, ..._rest): frame_of.get_or_add(element, Engine.get_process_frames())
	board.element_hit.connect(note)
	board.try_swap(Scenes.SWAP[0], Scenes.SWAP[1])
	await wait_for(board.settled)
	assert_true(frame_of.gate - frame_of.key >= 20, str(frame_of))


func test_two_keys_at_once_take_one_lock_as_their_help_says() -> void:
	await launch_level(Scenes.level("gate").replace("KY . . . GT1", "KY KY . . GT1"))
	var hits := record(board.element_hit)
	board.try_swap(Scenes.SWAP[0], Scenes.SWAP[1])
	await wait_until(func(): return board.phase == GameBoard.PHASE_FALL)
	var names := hits.map(func(it): return it[0])
	assert_eq([names.count("key"), names.count("gate")], [2, 3], "one hit for each of three gates")
	var key_help: String = Array(elements).filter(func(it): return it.name == "key")[0].help
	assert_has(key_help, "Two keys at once take only one.")


func test_a_shared_goal_shows_the_members_that_its_level_has() -> void:
	var pots := Scenes.level("pot")
	var red_only := pots.replace("PG", "PR").replace("PB", "PR")
	assert_eq(await _shown_by_goal(red_only), ["red_pot"])
	assert_eq(await _shown_by_goal(Scenes.level("clam")), ["open_clam"])
	assert_eq(await _shown_by_goal(pots), [], "a picture of all three")


func test_the_help_has_them_all_on_one_page() -> void:
	await launch()
	await press("Help")
	while node("Pager").get_node("%Title").text != "More to discover":
		await press("Next")
	for element: Dictionary in elements:
		await press(element.name.to_pascal_case())
		assert_has(texts_in(node("Entries")), element.help)


func test_an_elements_own_audio_file_is_played_in_the_game() -> void:
	var beep := AudioStreamWAV.new()
	beep.data = PackedByteArray([0, 90, 0, 90])
	beep.save_to_wav("user://levels/beep.wav")
	write_file("levels/elements.toml", Scenes.library().replace('"croak"', '"beep.wav"'))
	await _play("frog")
	assert_has(heard(), &"user://levels/beep.wav")


func _play(scene: String) -> void:
	for ending: String in ["", ".bak"]:
		DirAccess.remove_absolute(SAVE_PATH + ending)
	await launch_level(Scenes.level(scene))
	board.hint_delay = 0.0
	board.animation_speed = 5.0
	assert_true(board.try_swap(Scenes.SWAP[0], Scenes.SWAP[1]), scene)
	await wait_for(board.settled)


func _at_rest() -> Array:
	await frames(10)
	var is_askew := func(it: Sprite2D): return absf(it.rotation) + it.offset.length() > 0.001
	assert_eq(Shown.nodes(board, "Sprite2D").filter(is_askew), [])
	return Shown.sprites(board)


## The elements whose icon is that of the level's goal.
func _shown_by_goal(level: String) -> Array:
	use_levels([level])
	await launch("--level 1")
	var info := board.get_level_info()
	var icon: AtlasTexture = info.goals[0].icon
	var is_shown := func(it): return it.icon.atlas == icon.atlas and it.icon.region == icon.region
	return Array(info.elements).filter(is_shown).map(func(it): return it.name)


func _found(pattern: String, text: String) -> Array:
	return Array(RegEx.create_from_string(pattern).search_all(text)).map(
		func(it): return it.strings[1]
	)
