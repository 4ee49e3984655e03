extends BoardCase
## Skins of single pictures, and the project's default skin.

const SETTING := "matchthree/default_skin"

var skin := BoardSkin.new()


func after_each():
	ProjectSettings.set_setting(SETTING, null)


func filled(color: Color, side: int) -> Texture2D:
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGBA8)
	image.fill(color)
	return ImageTexture.create_from_image(image)


## At a point given in fractions of the picture.
func color_of(picture: AtlasTexture, at := Vector2(0.5, 0.5)) -> Color:
	var image := picture.atlas.get_image()
	var point := (picture.region.position + at * picture.region.size) / picture.atlas.get_size()
	return image.get_pixelv(point * Vector2(image.get_size()))


func test_a_slot_takes_any_size_and_the_rest_stays_as_it_was():
	var usual := color_of(skin.get_piece_texture(1, Piece.KIND_PLAIN), Vector2(0.2, 0.6))
	skin["pieces/red"] = filled(Color.CYAN, 7)
	skin["pieces/white"] = filled(Color.MAGENTA, 700)
	assert_eq(color_of(skin.get_piece_texture(0, Piece.KIND_PLAIN)), Color.CYAN)
	assert_eq(color_of(skin.get_piece_texture(7, Piece.KIND_PLAIN)), Color.MAGENTA)
	# The two atlases are rasterized apart, at scales that depend on the window.
	var kept := color_of(skin.get_piece_texture(1, Piece.KIND_PLAIN), Vector2(0.2, 0.6))
	assert_near(kept.h, usual.h, 0.01)
	assert_eq(kept.a, 1.0)


func test_a_special_without_a_picture_is_its_piece_with_a_badge():
	skin["pieces/red"] = filled(Color.CYAN, 16)
	skin["specials/bomb"] = filled(Color.YELLOW, 16)
	skin["colored_specials/red_row"] = filled(Color.BLUE, 16)
	var bomb := skin.get_piece_texture(0, Piece.KIND_BOMB)
	assert_eq([color_of(bomb), color_of(bomb, Vector2(0.1, 0.1))], [Color.YELLOW, Color.CYAN])
	assert_eq(color_of(skin.get_piece_texture(0, Piece.KIND_ROW)), Color.BLUE)


func test_only_the_filled_slots_are_saved_and_a_wrong_value_is_refused():
	skin["board/cell"] = load("res://examples/rogue/art/cell.png")
	expect_error("board/cell takes a Texture2D")
	skin["board/cell"] = 3
	var path := write_file("skin.tres", "")
	assert_eq(ResourceSaver.save(skin, path), OK)
	assert_false("pieces/red" in FileAccess.get_file_as_string(path))
	assert_eq(load(path)["board/cell"], skin["board/cell"])


func test_a_game_has_one_texture_and_a_released_one_keeps_its_six_columns():
	for colors in [6, 8]:
		await start(open_level(7, colors))
		var sizes := {}
		for piece: Piece in visible_nodes("Piece"):
			sizes[piece.texture] = piece.texture.get_size()
		assert_eq(sizes.values(), [Vector2(6 if colors == 6 else 9, 10) * Shown.TILE_SIZE])


func test_the_default_skin_fills_in_what_any_other_leaves_out():
	skin["pieces/red"] = filled(Color.CYAN, 8)
	skin.max_cell_size = 30.0
	var path := write_file("default.tres", "")
	ResourceSaver.save(skin, path)
	ProjectSettings.set_setting(SETTING, path)
	await start(SMALL + "[goal.collect]\nred = 3")
	assert_eq([board.get_cell_size(), color_of(board.get_goals()[1].icon)], [30.0, Color.CYAN])
	board.skin = BoardSkin.new()
	board.skin.max_cell_size = 40.0
	await start(SMALL)
	var red := board.skin.get_piece_texture(0, Piece.KIND_PLAIN)
	assert_eq([board.get_cell_size(), color_of(red)], [40.0, Color.CYAN])
