class_name LevelScreen
extends Screen
## The board between its HUD and the boosters.

## From this height on, the boosters are larger and have the foot of the screen to themselves.
const TALL := 820.0
## From this width on, the HUD and the boosters stand beside the board, which gets the height.
const WIDE := 1016.0
const COLUMN_WIDTH := 176.0
const ROW_WIDTH := 512.0
const STRIP_HEIGHT := 54.0
const HUD_HEIGHT := 104.0
const BANNER := Vector2(340, 70)
const PROMPT_HEIGHT := 58.0
const LARGE_BOOSTERS := 1.45
const BOOSTERS_LENGTH := 318.0
## The most that the board needs. What a tall screen has beyond it goes to the margins.
const BOARD_HEIGHT := 640.0

## In place of the chapters' own, if there are any.
@export var backdrops: Array[Texture2D] = []

## Whether a hand shows the next move. It ends with that move.
var teaches := false

var _game: SwapGame

@onready var board: GameBoard = %Board
@onready var hud: Hud = %Hud
@onready var boosters: BoosterBar = %Boosters
@onready var flights: GoalFlights = %Flights
@onready var _tutor: Tutor = %Tutor


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	%Prompt.visibility_changed.connect(_lay_out)
	resized.connect(_lay_out)
	flights.watch(board, hud)
	flights.progressed.connect(hud.show_goals)
	hud.moves_running_out.connect(_on_few_moves)
	hud.time_running_out.connect(%Alarm.throb)
	hud.relieved.connect(%Alarm.calm)
	board.finale_started.connect(hud.show_win)
	board.game_ended.connect(%Alarm.calm.unbind(1))
	board.settled.connect(teach)
	board.input_played.connect(_end_lesson.unbind(1))
	boosters.chosen.connect(_end_lesson)
	_lay_out()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _game:
		_name_kind()


func leave() -> void:
	_end_lesson()


func set_game(game: SwapGame) -> void:
	%Backdrop.texture = Chapter.backdrop_at(Chapter.of_level(maxi(game.place - 1, 0)), backdrops)
	%Place.number = game.place
	%Place.visible = game.place > 0
	%Banner.hide()
	_game = game
	_end_lesson()
	_name_kind()
	hud.set_game(game)
	%Alarm.visible = Hud.is_running_out(game) and board.get_status() == "playing"
	flights.set_goals(game.goals)


## Shows the hand if there is a lesson to give, and the board is ready for it.
func teach() -> void:
	if teaches and board.phase == GameBoard.PHASE_PLAY:
		var cells := Array(board.suggest_swap())
		var line := tr("Drag a fruit to line up three")
		if ButtonFeel.keys_in_use():
			line = tr("Pick a fruit, then press a direction")
		_tutor.demonstrate_drag(board, cells, line)


func hide_hand() -> void:
	_tutor.dismiss()


func _end_lesson() -> void:
	teaches = false
	hide_hand()


func _on_few_moves() -> void:
	%Alarm.throb()
	if board.get_moves_left() == Hud.FEW_MOVES and board.get_status() == "playing":
		%Banner.proclaim(tr("%d moves left!") % Hud.FEW_MOVES)


func _name_kind() -> void:
	%Kind.text = _game.kind_name()
	%Kind.visible = %Kind.text != ""


func _lay_out() -> void:
	var is_wide := size.x >= WIDE
	hud.stack(is_wide)
	%Prompt.stack(is_wide)
	boosters.vertical = is_wide
	boosters.visible = not %Prompt.visible
	%Strip.visible = is_wide or size.y >= TALL or not %Prompt.visible
	ButtonFeel.join([%Pause] + boosters.get_children(), is_wide)
	if is_wide:
		_lay_out_columns()
	else:
		_lay_out_rows()


func _lay_out_rows() -> void:
	var is_tall := size.y >= TALL
	var zoom := LARGE_BOOSTERS if is_tall else 1.0
	var margin := maxf(size.y - BOARD_HEIGHT - 280.0, 0.0) / 4.0
	var hud_top := STRIP_HEIGHT + 14.0 + margin / 2.0 if is_tall else 0.0
	var board_top := hud_top + HUD_HEIGHT + 4.0
	var foot := size.y - (16.0 + margin if is_tall else 4.0)
	var boosters_top := foot - STRIP_HEIGHT * zoom
	_place_row(%Strip, 10.0 if is_tall else boosters_top, ROW_WIDTH - 20.0, STRIP_HEIGHT)
	_place_row(hud, hud_top, ROW_WIDTH, HUD_HEIGHT)
	_place_row(board, board_top, size.x - 16.0, boosters_top - board_top - 2.0)
	var prompt_top := (boosters_top + foot - PROMPT_HEIGHT) / 2.0
	_place_row(%Prompt, prompt_top, ROW_WIDTH - 16.0, PROMPT_HEIGHT)
	# Beside the level's tag, they stand off center.
	var left := (size.x - BOOSTERS_LENGTH * zoom) / 2.0 + (0.0 if is_tall else 27.0)
	_place(boosters, Rect2(left, boosters_top, BOOSTERS_LENGTH, STRIP_HEIGHT))
	boosters.scale = Vector2.ONE * zoom
	_place_banner(Vector2(left, boosters_top) + Vector2(BOOSTERS_LENGTH, STRIP_HEIGHT) * zoom / 2.0)


func _lay_out_columns() -> void:
	var side := BOARD_HEIGHT - 16.0
	var left := (size.x - side) / 2.0 - COLUMN_WIDTH - 10.0
	var right := (size.x + side) / 2.0 + 10.0
	var middle := size.y / 2.0
	var column := Vector2(COLUMN_WIDTH, Hud.STACKED_HEIGHT)
	var prompt := Vector2(COLUMN_WIDTH, 240.0)
	var bar := Vector2(STRIP_HEIGHT, BOOSTERS_LENGTH)
	_place_row(%Strip, 10.0, size.x - 24.0, STRIP_HEIGHT)
	_place_row(board, middle - side / 2.0, side, side)
	_place_banner(Vector2(size.x / 2.0, size.y))
	_place(hud, Rect2(Vector2(left, middle - column.y / 2.0), column))
	_place(%Prompt, Rect2(Vector2(right, middle - prompt.y / 2.0), prompt))
	_place(boosters, Rect2(Vector2(right + 10.0, middle - bar.y * LARGE_BOOSTERS / 2.0), bar))
	boosters.scale = Vector2.ONE * LARGE_BOOSTERS


## Below the board, as the move that calls for it is still being played.
func _place_banner(middle: Vector2) -> void:
	_place(%Banner, Rect2((middle - BANNER / 2.0).min(size - BANNER), BANNER))


func _place_row(control: Control, top: float, width: float, height: float) -> void:
	_place(control, Rect2((size.x - width) / 2.0, top, width, height))


func _place(control: Control, area: Rect2) -> void:
	control.offset_left = area.position.x - size.x * control.anchor_left
	control.offset_top = area.position.y - size.y * control.anchor_top
	control.offset_right = area.end.x - size.x * control.anchor_right
	control.offset_bottom = area.end.y - size.y * control.anchor_bottom
