class_name LevelLayout
extends RefCounted
## Where the parts of a [LevelScreen] stand, for any shape of window.

## From this height on, the boosters are larger and have a tray at the foot of the screen.
const TALL := 820.0
## From this width on, the HUD and the boosters stand beside the board, which gets the height.
const WIDE := 1016.0
const COLUMN_WIDTH := 176.0
const ROW_WIDTH := 512.0
const STRIP_HEIGHT := 58.0
const HUD_HEIGHT := 104.0
## Of the banner, and of a lesson's line.
const LINE := Vector2(260, 44)
const PROMPT_HEIGHT := 64.0
const LARGE_BOOSTERS := 1.35
const BOOSTERS_LENGTH := 314.0
## The most that the board needs. What a tall screen has beyond it goes to the margins.
const BOARD_HEIGHT := 640.0

var _screen: LevelScreen
var _size: Vector2
## The level's tag and the pause button.
var _strip: Control
var _prompt: BoosterPrompt
var _banner: Banner


func _init(screen: LevelScreen) -> void:
	_screen = screen
	_strip = screen.get_node("%Strip")
	_prompt = screen.get_node("%Prompt")
	_banner = screen.get_node("%Banner")


func arrange() -> void:
	_size = _screen.size
	var is_wide := _size.x >= WIDE
	_screen.hud.stack(is_wide)
	_prompt.stack(is_wide)
	_screen.boosters.vertical = is_wide
	_screen.boosters.has_tray = is_wide or _size.y >= TALL
	_screen.boosters.visible = not _prompt.visible
	_strip.visible = is_wide or _size.y >= TALL or not _prompt.visible
	ButtonFeel.join([_screen.get_node("%Pause")] + _screen.boosters.get_children(), is_wide)
	if is_wide:
		_arrange_columns()
	else:
		_arrange_rows()


## In the board's coordinates: above the top row, or as near to that as the HUD leaves room for.
func line_foot() -> float:
	var board := _screen.board
	var top_row := board.get_cell_center(Vector2i.ZERO)
	return maxf(top_row.lerp(board.get_cell_center(Vector2i.DOWN), -0.42).y, LINE.y - 4.0)


func _arrange_rows() -> void:
	var is_tall := _size.y >= TALL
	var zoom := LARGE_BOOSTERS if is_tall else 1.0
	var margin := maxf(_size.y - BOARD_HEIGHT - 280.0, 0.0) / 4.0
	var hud_top := STRIP_HEIGHT + 14.0 + margin / 2.0 if is_tall else 0.0
	var board_top := hud_top + HUD_HEIGHT + 4.0
	var foot := _size.y - (20.0 + margin if is_tall else 4.0)
	var boosters_top := foot - STRIP_HEIGHT * zoom
	var board_foot := boosters_top - (14.0 if is_tall else 3.0)
	_place_row(_strip, 10.0 if is_tall else boosters_top, ROW_WIDTH - 20.0, STRIP_HEIGHT)
	_place_row(_screen.hud, hud_top, ROW_WIDTH, HUD_HEIGHT)
	_place_row(_screen.board, board_top, _size.x - 16.0, board_foot - board_top)
	var prompt_top := (boosters_top + foot - PROMPT_HEIGHT) / 2.0
	_place_row(_prompt, prompt_top, ROW_WIDTH - 16.0, PROMPT_HEIGHT)
	# Beside the level's tag, they stand off center.
	var left := (_size.x - BOOSTERS_LENGTH * zoom) / 2.0 + (0.0 if is_tall else 20.0)
	var bar := Rect2(left, boosters_top, BOOSTERS_LENGTH, STRIP_HEIGHT)
	_place(_screen.boosters, bar)
	_screen.boosters.scale = Vector2.ONE * zoom
	_place_row(_banner, hud_top + HUD_HEIGHT, LINE.x, LINE.y)


func _arrange_columns() -> void:
	var side := BOARD_HEIGHT - 16.0
	var left := (_size.x - side) / 2.0 - COLUMN_WIDTH - 10.0
	var right := (_size.x + side) / 2.0 + 10.0
	var middle := _size.y / 2.0
	var column := Vector2(COLUMN_WIDTH, _screen.hud.stacked_height())
	var prompt := Vector2(COLUMN_WIDTH, 296.0)
	var bar := Vector2(STRIP_HEIGHT, BOOSTERS_LENGTH)
	var bar_top := middle - bar.y * LARGE_BOOSTERS / 2.0
	_place_row(_strip, 10.0, _size.x - 24.0, STRIP_HEIGHT)
	_place_row(_screen.board, middle - side / 2.0, side, side)
	_place_row(_banner, _size.y - LINE.y, LINE.x, LINE.y)
	_place(_screen.hud, Rect2(Vector2(left, middle - column.y / 2.0), column))
	_place(_prompt, Rect2(Vector2(right, middle - prompt.y / 2.0), prompt))
	_place(_screen.boosters, Rect2(Vector2(right + 20.0, bar_top), bar))
	_screen.boosters.scale = Vector2.ONE * LARGE_BOOSTERS


func _place_row(control: Control, top: float, width: float, height: float) -> void:
	_place(control, Rect2((_size.x - width) / 2.0, top, width, height))


func _place(control: Control, area: Rect2) -> void:
	control.offset_left = area.position.x - _size.x * control.anchor_left
	control.offset_top = area.position.y - _size.y * control.anchor_top
	control.offset_right = area.end.x - _size.x * control.anchor_right
	control.offset_bottom = area.end.y - _size.y * control.anchor_bottom
