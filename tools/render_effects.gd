extends SceneTree
## Writes a filmstrip of each of the board's effects. After `--`: a folder, and the effects' names.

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
	var names: Array = arguments.slice(1) if arguments.size() > 1 else EFFECTS.keys()
	if arguments.is_empty() or not EFFECTS.has_all(names):
		printerr("After `--`, give a folder and any of: ", " ".join(EFFECTS.keys()))
		quit(2)
		return
	var view := SubViewport.new()
	var board := GameBoard.new()
	view.size = Vector2i(SIDE, SIDE * 7 / 8)
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	board.size = view.size
	board.sound_enabled = false
	view.add_child(board)
	root.add_child(view)
	for effect: String in names:
		var strip := await _film(view, board, effect)
		if strip.save_png(arguments[0].path_join(effect + ".png")) != OK:
			quit(1)
			return
	quit()


func _film(view: SubViewport, board: GameBoard, effect: String) -> Image:
	var rows := GRID.duplicate()
	rows[3] = EFFECTS[effect][0]
	board.start_from_text("moves = 9\npieces = '''\n%s\n'''" % "\n".join(rows), 1)
	await board.settled
	if effect != "waiting":
		board.try_swap(Vector2i(3, 3), Vector2i(2, 3))
		await board.swapped
		await create_timer(0.15).timeout
	var strip := Image.create(view.size.x * COLUMNS, view.size.y * ROWS, false, Image.FORMAT_RGB8)
	for index: int in COLUMNS * ROWS:
		for _frame: int in EFFECTS[effect][1]:
			await RenderingServer.frame_post_draw
		var picture := view.get_texture().get_image()
		picture.convert(Image.FORMAT_RGB8)
		var place := Vector2i(index % COLUMNS, index / COLUMNS) * view.size
		strip.blit_rect(picture, Rect2i(Vector2i.ZERO, view.size), place)
	return strip
