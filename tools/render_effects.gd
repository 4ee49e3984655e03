extends SceneTree
## Writes a filmstrip of each of the board's effects, and some stills. After `--`: a folder, and the
## names of those that are wanted.

const ColorVision := preload("res://tests/support/color_vision.gd")
const Elements := preload("res://tests/kit/board_elements_test.gd")
const STILLS: Array[String] = ["elements", "routes", "vision"]
const SIDE := 330
const COLUMNS := 6
const ROWS := 2
const GRID: Array[String] = [
	"O P G Y B O G",
	"G Y B O P G Y",
	"B O P G Y B O",
	"R R Y R B P G",
	"Y B O P G Y B",
	"P G Y B O P R",
]
## What takes the place of the fourth row, and the frames between pictures. Then d4 goes to c4.
const EFFECTS: Dictionary[String, Array] = {
	"match": ["R R Y R B P G", 4],
	"line": ["R R- Y R B P G", 3],
	"bomb": ["R R* Y R B P G", 3],
	"chain": ["R- R Y R B| P G*", 5],
	"rainbow": ["R R Y @ B P G", 5],
	"cross": ["R R Y* R- B P G", 3],
	"board": ["R R @ @ B P G", 5],
	"propeller": ["R R+ Y R B P G", 6],
	"waiting": ["R- G| Y* R+ @ A G", 6],
}


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var known := EFFECTS.keys() + Array(STILLS)
	var names: Array = arguments.slice(1) if arguments.size() > 1 else known
	if arguments.is_empty() or not names.all(known.has):
		printerr("After `--`, give a folder and any of: ", " ".join(known))
		quit(2)
		return
	for wanted: String in names:
		var render := Callable(self, "_" + wanted) if wanted in STILLS else _film.bind(wanted)
		var picture: Image = await render.call()
		if picture.save_png(arguments[0].path_join(wanted + ".png")) != OK:
			quit(1)
			return
		for view: Node in root.get_children():
			view.queue_free()
	quit()


## Every element, as large as on a phone with three pixels to the point.
func _elements() -> Image:
	var board := _shown(GameBoard.new(), Vector2i(390, 350), 3) as GameBoard
	board.start_from_text(Elements.EVERYTHING, 1)
	await board.settled
	return await _picture(board)


## The solver's routes on three boards, and how the last looks as it is followed.
func _routes() -> Image:
	var pictures: Array[Image] = []
	for columns: int in [5, 6, 7]:
		var board := _shown(OrbBoard.new(), Vector2i(500, 440)) as OrbBoard
		board.start(columns, columns - 1, 1)
		await board.settled
		board.find_route(1000)
		var found: Array = await board.route_found
		board.show_route(found[0])
		await create_timer(2.0).timeout
		pictures.append(await _picture(board))
		if columns == 7:
			board.play_route(found[0])
			for _step: int in found[0].size() - 10:
				await board.orbs_traded
			pictures.append(await _picture(board))
	return _sheet(pictures, 2)


## Pieces and orbs in full color, in gray and with each kind of color blindness.
func _vision() -> Image:
	var board := _shown(GameBoard.new(), Vector2i(300, 260)) as GameBoard
	var orbs := _shown(OrbBoard.new(), Vector2i(300, 260)) as OrbBoard
	board.start_from_text(_level("waiting"), 1)
	orbs.start(7, 6, 1)
	await create_timer(1.0).timeout
	var pictures: Array[Image] = []
	for shown: Control in [board, orbs]:
		var picture := await _picture(shown)
		for kind: String in ColorVision.KINDS:
			pictures.append(ColorVision.seen_with(kind, picture))
	return _sheet(pictures, ColorVision.KINDS.size())


func _film(effect: String) -> Image:
	var board := _shown(GameBoard.new(), Vector2i(SIDE, SIDE * 7 / 8)) as GameBoard
	board.sound_enabled = false
	board.start_from_text(_level(effect), 1)
	await board.settled
	if effect != "waiting":
		board.try_swap(Vector2i(3, 3), Vector2i(2, 3))
		await board.swapped
		await create_timer(0.15).timeout
	var pictures: Array[Image] = []
	for _index: int in COLUMNS * ROWS:
		for _frame: int in EFFECTS[effect][1] - 1:
			await RenderingServer.frame_post_draw
		pictures.append(await _picture(board))
	return _sheet(pictures, COLUMNS)


func _level(effect: String) -> String:
	var rows := GRID.duplicate()
	rows[3] = EFFECTS[effect][0]
	return "moves = 9\npieces = '''\n%s\n'''" % "\n".join(rows)


## Puts a board in a view of its own.
func _shown(board: Control, room: Vector2i, density := 1) -> Control:
	var view := SubViewport.new()
	view.size = room * density
	view.size_2d_override = room
	view.size_2d_override_stretch = true
	board.size = room
	view.add_child(board)
	root.add_child(view)
	return board


func _picture(board: Control) -> Image:
	(board.get_viewport() as SubViewport).render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var picture := board.get_viewport().get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	return picture


func _sheet(pictures: Array[Image], columns: int) -> Image:
	var each := pictures[0].get_size()
	var whole := each * Vector2i(columns, pictures.size() / columns)
	var sheet := Image.create_empty(whole.x, whole.y, false, Image.FORMAT_RGB8)
	for index: int in pictures.size():
		var place := Vector2i(index % columns, index / columns) * each
		sheet.blit_rect(pictures[index], Rect2i(Vector2i.ZERO, each), place)
	return sheet
