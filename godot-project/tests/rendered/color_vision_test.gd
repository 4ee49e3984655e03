extends BoardCase
## Whether pieces can be told apart without color, on cells as small as those of the largest board.

const ColorVision := preload("res://tests/support/color_vision.gd")
const Scenes := preload("res://tests/game/element_scenes.gd")
const CELL := 40
## A cell is judged from this many spots a side, so that fine detail counts for nothing.
const GLANCE := 12
## Two spots differ if a channel does by this much of its range.
const CONTRAST := 0.1
## The same for what must catch the eye unasked.
const BOLD_CONTRAST := 0.4
## Two pictures can be told apart if this share of their spots differ.
const ENOUGH := 0.2
const PLAIN := "R O Y G B P"
const ALL_PIECES := """R  O  Y  G  B  P  T  W
O- Y- G- B- P- T- W- R-
Y| G| B| P| T| W| R| O|
G* B* P* T* W* R* O* Y*
B+ P+ T+ W+ R+ O+ Y+ G+
@  M  C1 C2 C3 _  #  #"""
const POWER_UPS := "R O Y G\nB P T W\n- | * +"

var skin := BoardSkin.new()


func before_each():
	super()
	skin.max_cell_size = CELL
	# The checkered ground must not help.
	skin.alternate_tile_color = skin.tile_color
	board.skin = skin
	board.reduced_motion = true


func test_every_piece_and_wall_differs_from_every_other():
	await start("moves = 9\npieces = '''\n%s\n'''" % ALL_PIECES)
	await _assert_all_differ(board, _tokens(ALL_PIECES))


func test_every_power_up_differs_from_the_others_and_from_every_piece():
	await start("moves = 9\npieces = '''\n%s\n'''\n[rules]\npower_ups = true" % POWER_UPS)
	await _assert_all_differ(board, _tokens(POWER_UPS))


func test_the_layers_of_ice_differ_under_every_piece():
	var ice := "ice = '''\n%s'''" % "0 0 0 0 0 0\n1 1 1 1 1 1\n2 2 2 2 2 2\n3 3 3 3 3 3\n"
	var rows := "R O Y G B P\nO Y G B P R\nY G B P R O\nG B P R O Y"
	await start("moves = 9\npieces = '''\n%s\n'''\n%s\n[rules]\nrefill = false" % [rows, ice])
	var names := _tokens(rows)
	for cell: Vector2i in names:
		names[cell] += " on ice %d" % cell.y
	await _assert_all_differ(board, names)


func test_a_chameleon_and_a_small_starfish_stand_out():
	write_file("elements.toml", Scenes.library())
	var rows := "R O Y G B P\nR O Y G B P\nO Y G B P R\nO Y G B P R\nY G B P R O\nY G B P R O"
	var starfish := Array("abcdef".split()).map(func(it): return "'%s4', '%s6'" % [it, it])
	var sand := "0 0 0 0 0 0\n".repeat(2) + "1 1 1 1 1 1\n".repeat(2) + "2 2 2 2 2 2\n".repeat(2)
	var layout := "chameleon = ['a2:f2']\nstarfish = [%s]\nsand = '''\n%s'''"
	var level := "moves = 9\npieces = '''\n%s\n'''\n[layout]\n" % rows
	board.start_from_file(write_file("1.toml", level + layout % [", ".join(starfish), sand]), 1)
	await wait_for(board.settled)
	var names := {}
	for cell: Vector2i in _tokens(rows):
		names[cell] = cell
	var glances := await _glances(board, names)
	for cell: Vector2i in glances.keys().filter(func(it): return it.y % 2 == 1):
		var pair := [glances[cell], glances[cell + Vector2i.UP]]
		var data := pair.map(func(it): return ColorVision.seen_with("full color", it).get_data())
		var share := _share_that_differs(data[0], data[1], BOLD_CONTRAST)
		assert_true(share >= ENOUGH, "%s: %s" % [cell, share])


func test_every_orb_differs_from_every_other():
	var orbs := add(OrbBoard.new()) as OrbBoard
	orbs.size = Vector2(480, 480)
	orbs.skin = skin
	orbs.start_from_text("RHYGBP/HYGBPR/YGBPRH", 1)
	await wait_for(orbs.settled)
	await _assert_all_differ(orbs, _tokens("fire heart light wood water dark"))


func test_pieces_that_differ_only_in_color_would_fail():
	var atlas := Image.create_empty(48, 80, false, Image.FORMAT_RGBA8)
	for color in 6:
		atlas.fill_rect(Rect2i(color * 8 + 1, 1, 6, 6), skin.piece_colors[color])
	skin.atlas = ImageTexture.create_from_image(atlas)
	await start("moves = 9\npieces = '''\n%s\n'''" % ALL_PIECES)
	var glances := await _glances(board, _tokens(PLAIN))
	assert_true(_closest(glances, "full color").share >= ENOUGH)
	assert_true(_closest(glances, "grayscale").share < ENOUGH)


func _assert_all_differ(shown: Control, names: Dictionary):
	var glances := await _glances(shown, names)
	for kind in ColorVision.KINDS:
		var closest := _closest(glances, kind)
		assert_true(closest.share >= ENOUGH, "%s: %s" % [kind, closest])


func _tokens(grid: String) -> Dictionary:
	var tokens := {}
	var rows := grid.split("\n")
	for row in rows.size():
		var words := rows[row].split(" ", false)
		for column in words.size():
			if words[column] != "#":
				tokens[Vector2i(column, row)] = words[column]
	return tokens


## A small picture of each named cell, by its name.
func _glances(shown: Control, names: Dictionary) -> Dictionary:
	await frames(2)
	await RenderingServer.frame_post_draw
	var picture := get_viewport().get_texture().get_image()
	var glances := {}
	for cell: Vector2i in names:
		var center := SyntheticInput.window_point(shown, shown.get_cell_center(cell))
		var glance := picture.get_region(Rect2i(center, Vector2i.ZERO).grow(CELL / 2))
		glance.resize(GLANCE, GLANCE, Image.INTERPOLATE_LANCZOS)
		glances[names[cell]] = glance
	return glances


func _closest(glances: Dictionary, kind: String) -> Dictionary:
	var names := glances.keys()
	var seen := names.map(func(each): return ColorVision.seen_with(kind, glances[each]).get_data())
	var closest := {"share": INF}
	for first in names.size():
		for second in first:
			var share := _share_that_differs(seen[first], seen[second])
			if share < closest.share:
				closest = {"share": share, "pair": [names[second], names[first]]}
	return closest


func _share_that_differs(
	first: PackedByteArray, second: PackedByteArray, contrast := CONTRAST
) -> float:
	var count := 0.0
	for spot in range(0, first.size(), 3):
		for channel in range(spot, spot + 3):
			if absi(first[channel] - second[channel]) >= contrast * 255:
				count += 1
				break
	return count / (GLANCE * GLANCE)
