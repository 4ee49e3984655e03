class_name BlocksCase
extends GameCase
## Works blocks mode in the real main scene.

const ROOMY := "milliseconds_per_row = 1000\nseconds = 600\nscore = 900000\n"
## Any hard drop wins it.
const QUICK := "milliseconds_per_row = 1000\nseconds = 600\nscore = 10\n"

var well: BlockWell
var mode: BlocksMode


func launch(flags := "", rests := true) -> void:
	await super(flags, rests)
	mode = game.get_node("%BlocksMode")
	well = mode.screen.well


## Starts a loose stage that deals [param pieces] first, past its card and its countdown.
func launch_stage(pieces: String, keys := ROOMY) -> void:
	var path := write_file("stage.toml", 'first_pieces = "%s"\n%s' % [pieces, keys])
	await launch("--mode blocks --seed 1 --level " + path)
	await press("Start")
	await go()


func go() -> void:
	await wait_until(func() -> bool: return well.suggest_button() >= 0, "the countdown ends")


## Presses and releases each key, with no frame passing.
func strike(keys: Array) -> void:
	for code: Key in keys:
		SyntheticInput.key(code, true)
		SyntheticInput.key(code, false)


func await_result() -> void:
	await wait_until(func() -> bool: return popups.top() is BlockResultPopup, "the result shows")
	await rest()


func top_out() -> void:
	await go()
	while well.get_status() == "playing":
		strike([KEY_SPACE])
		await frames()
	await await_result()


## The rectangle of cells around the piece.
func piece() -> Rect2i:
	var cells := well.get_piece_cells()
	var box := Rect2i(cells[0], Vector2i.ONE)
	for cell: Vector2i in cells:
		box = box.merge(Rect2i(cell, Vector2i.ONE))
	return box


func cell_point(cell: Vector2i) -> Vector2:
	return SyntheticInput.window_point(well, well.get_cell_rect(cell).get_center())


func text_of(node_name: String) -> String:
	return mode.screen.get_node("%" + node_name).text
