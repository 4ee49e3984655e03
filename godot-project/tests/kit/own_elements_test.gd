extends BoardCase
## Elements that a level or its folder defines: their files, pictures, sounds and signals.

## No swap is needed, and nothing falls.
const LEVEL := """moves = 9
pieces = '''
O P O P G
R R P R B
S S K K Y
S2 N K K G
'''
[rules]
refill = false
[goal]
stone = "all"
chest = 1
"""
const LIBRARY := """[elements.chest]
kind = "block"
token = "K"
size = [2, 2]

[elements.nut]
kind = "block"
token = "N"
falls = true
layers = 2

[elements.stone]
kind = "block"
token = "S"
layers = 3
"""
const SQUARE := """<svg xmlns="http://www.w3.org/2000/svg" width="6" height="6">
<rect width="6" height="6" fill="#00ff00"/></svg>"""


func test_a_level_has_the_elements_of_its_folder_and_a_fault_there_names_that_file():
	await _start_with("")
	var names: Array = board.get_level_info().elements.map(
		func(each): return [each.name, each.kind]
	)
	assert_eq(names, [["chest", "block"], ["nut", "block"], ["stone", "block"]])
	assert_eq(board.get_cell_info(Vector2i(0, 3)).elements, {"stone": 2})
	assert_eq(board.get_cell_info(Vector2i(3, 3)).elements, {"chest": 1})
	assert_eq(board.get_goals().map(func(goal): return goal.kind), ["chest", "stone"])

	var library := write_file("own/elements.toml", LIBRARY + "layrs = 2")
	expect_error("user://own/elements.toml:16:1: unknown")
	assert_eq(board.start_from_file("user://own/001.toml", 1), ERR_PARSE_ERROR)
	expect_error("is no level")
	assert_ne(board.start_from_file(library, 1), OK)


func test_hits_and_breaks_are_told_by_name():
	await _start_with("")
	var hits := record(board.element_hit)
	var breaks := record(board.element_broken)
	var counted := record(board.element_counted)
	var released := record(board.blockers_hit)
	assert_true(board.hit_cells([Vector2i(0, 3), Vector2i(3, 3), Vector2i(2, 3)]))
	await wait_for(board.settled)
	assert_eq(hits.slice(0, 2), [["chest", Vector2i(2, 2), 0], ["stone", Vector2i(0, 3), 1]])
	assert_eq([breaks[0], counted[0]], [["chest", Vector2i(2, 2)], [0, Vector2i(2, 2), 1]])
	assert_eq(released, [])


func test_the_built_in_blockers_are_told_column_by_column():
	await start(SMALL.replace("O P O P G", "O C1 O P G").replace("Y G Y B G", "C1 G Y B G"))
	var hits := record(board.blockers_hit)
	board.hit_cells([Vector2i(1, 0), Vector2i(0, 3)])
	await wait_for(board.settled)
	assert_eq(hits, [["crate", [Vector2i(0, 3), Vector2i(1, 0)]]])


func test_each_layer_has_its_picture_of_any_size_also_in_a_resumed_game():
	write_file("own/art/whole.svg", SQUARE)
	for entry in [["cracked", Color.RED, 700], ["rubble", Color.BLUE, 3]]:
		var image := Image.create_empty(entry[2], entry[2], false, Image.FORMAT_RGB8)
		image.fill(entry[1])
		image.save_png("user://own/art/%s.png" % entry[0])
	var rubble := "user://own/art/rubble.png"
	await _start_with('picture = ["%s", "art/cracked.png", "art/whole.svg"]' % rubble)
	assert_eq([_color_at(0, 2), _color_at(0, 3)], [Color.GREEN, Color.RED])
	board.hit_cells([Vector2i(0, 3)])
	await wait_for(board.settled)
	assert_eq(_color_at(0, 3), Color.BLUE)
	board.restore_snapshot(board.get_snapshot())
	await wait_for(board.settled)
	assert_eq([_color_at(0, 2), _color_at(0, 3)], [Color.GREEN, Color.BLUE])


func test_one_picture_for_all_layers_has_their_number_on_it():
	await _start_with('picture = "res://art/lock.svg"')
	var pictures := _pictures_in(Vector2i(0, 3))
	assert_eq([pictures[0].left(4), pictures.slice(1)], ["File", ["Chip", "Digit(2)"]])
	assert_eq(Shown.number_on(board.get_piece_at(Vector2i(1, 3))), "2")


func test_a_missing_picture_is_warned_of_once_and_stand_ins_differ():
	expect_error("user://own/lost.png: the picture of stone is missing")
	for time in 2:
		await _start_with('picture = "lost.png"')
	assert_eq(_pictures_in(Vector2i(0, 3))[0].left(7), "StandIn")
	var colors := [_color_at(0, 2, 0.84), _color_at(1, 3, 0.84), _color_at(2.5, 2.5, 0.84)]
	assert_true(colors.all(func(color): return color.a == 1.0 and colors.count(color) == 1))


func test_a_sound_is_a_name_or_a_file_and_else_fits_the_kind():
	var beep := AudioStreamWAV.new()
	beep.data = PackedByteArray([0, 90, 0, 90])
	write_file("own/elements.toml", "")
	beep.save_to_wav("user://own/beep.wav")
	assert_eq(await _sound_with(""), "crate")
	assert_eq(await _sound_with('sound = "bomb"'), "bomb")
	assert_eq(await _sound_with('sound = "beep.wav"'), "user://own/beep.wav")
	var voices := board.find_children("*", "AudioStreamPlayer", true, false)
	assert_true(voices.any(func(voice): return voice.stream.get_length() < 0.001))
	expect_error("thud: the sound of stone")
	assert_eq(await _sound_with('sound = "thud"'), "crate")
	board.skin = BoardSkin.new()
	board.skin.sounds = {"stone": beep, "thud": beep}
	assert_eq([await _sound_with(""), await _sound_with('sound = "thud"')], ["stone", "thud"])


func test_a_block_that_falls_is_a_piece_that_can_be_set_and_picked():
	await _start_with("")
	assert_true(board.set_cells([Vector2i(0, 0)], "N1"))
	await wait_for(board.settled)
	var nut := board.get_piece_at(Vector2i(0, 0))
	assert_eq([nut.kind, nut.color, nut.get_token()], [Piece.KIND_ACORN, -1, "N1"])
	var picked := record(board.piece_selected)
	for cell in [Vector2i(0, 3), Vector2i(1, 3)]:
		await click(point(cell))
	assert_eq(picked, [[Vector2i(1, 3)]])
	expect_error('"Z" is not a piece')
	assert_false(board.set_cells([Vector2i(0, 0)], "Z"))


func test_an_edit_that_does_nothing_returns_false_and_is_not_recorded():
	await start(SMALL.replace("O P O P G", "# P O P G"))
	var replay := board.get_replay()
	assert_false(board.hit_cells([Vector2i(0, 0)]))
	await wait_for(board.settled)
	assert_false(board.set_cells([Vector2i(1, 0)], "P"))
	await wait_for(board.settled)
	expect_error("this level has none")
	assert_false(board.set_cells([Vector2i(1, 0)], "A"))
	assert_eq(board.get_replay(), replay)
	var results := ["B*", "B*", "P", "P"].map(
		func(it): return board.set_cells([Vector2i(1, 0)], it)
	)
	assert_eq(results, [true, false, true, false], "also while they wait")


func test_the_level_that_the_refusal_advises_collects_an_acorn():
	await start(SMALL.replace("refill = false", "") + "[acorns]\nafter_moves = [9999]")
	var collected := record(board.acorns_collected)
	assert_true(board.set_cells([Vector2i(0, 3)], "A"))
	await wait_for(board.settled)
	assert_eq(collected, [[[Vector2i(0, 3)]]])


func test_a_screen_reader_hears_an_elements_name():
	await _start_with("")
	board.grab_focus()
	board.cursor_cell = Vector2i(0, 3)
	assert_eq(board.accessibility_description, "a4, stone 2")


func test_a_countdown_that_is_about_to_lose_looks_so():
	var looks := []
	for number in [9, 3, 1]:
		var pictures := BoardSkin.new().get_cell_pictures("R", {"countdown": number})
		looks.append([pictures.size(), pictures[-1].rect.size.x])
	assert_true(looks[0][0] < looks[1][0] and looks[1][1] < looks[2][1], str(looks))
	expect_error("no cell can hold")
	assert_eq(BoardSkin.new().get_cell_pictures("R", {"ice": 4}), [])


## With more traits for the stone.
func _start_with(traits: String):
	write_file("own/elements.toml", LIBRARY + traits)
	assert_eq(board.start_from_file(write_file("own/001.toml", LEVEL), 1), OK)
	await wait_for(board.settled)


func _sound_with(traits: String) -> String:
	await _start_with(traits)
	var sounds := record(board.sound_cued)
	board.hit_cells([Vector2i(0, 3)])
	await wait_for(board.settled)
	return sounds[0][0]


func _pictures_in(cell: Vector2i) -> Array:
	var is_in := func(sprite):
		var gap: Vector2 = sprite.global_position - board.position - board.get_cell_center(cell)
		return maxf(absf(gap.x), absf(gap.y)) < board.get_cell_size() / 2.0
	return visible_nodes("Sprite2D").filter(is_in).map(func(it): return it.get_meta(Shown.SHOWS))


## Of the picture whose middle is there, [param down] its height.
func _color_at(column: float, row: float, down := 0.5) -> Color:
	var middle := (
		board.get_cell_center(Vector2i.ZERO) + Vector2(column, row) * board.get_cell_size()
	)
	for sprite: Sprite2D in visible_nodes("Sprite2D"):
		if sprite.global_position.distance_to(board.position + middle) < 1.0:
			var image := sprite.texture.get_image()
			var place := sprite.region_rect.position + sprite.region_rect.size * Vector2(0.5, down)
			return image.get_pixelv(place * image.get_width() / sprite.texture.get_width())
	return Color.TRANSPARENT
