class_name LevelScreen
extends Screen
## The board between its HUD and the boosters.

## From this height on, the boosters are larger and have the foot of the screen to themselves.
const TALL := 820.0
const STRIP_HEIGHT := 54.0
const HUD_HEIGHT := 104.0
const PROMPT_HEIGHT := 58.0
const TALL_BOOSTER_SCALE := 1.45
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
	ButtonFeel.join_sideways([%Pause] + boosters.get_children())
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
	flights.set_goals(game.goals)


## Shows the hand if there is a lesson to give, and the board is ready for it.
func teach() -> void:
	if teaches and board.phase == GameBoard.PHASE_PLAY:
		var cells := Array(board.suggest_swap())
		var line := tr("Drag a fruit to line up three")
		if ButtonFeel.keys_in_use():
			line = tr("Pick a fruit, then press a direction")
		_tutor.demonstrate(board, cells.map.bind(board.get_cell_center), line)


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
	var is_tall := size.y >= TALL
	var zoom := TALL_BOOSTER_SCALE if is_tall else 1.0
	var margin := maxf(size.y - BOARD_HEIGHT - 280.0, 0.0) / 4.0
	var hud_top := STRIP_HEIGHT + 14.0 + margin / 2.0 if is_tall else 0.0
	var foot := size.y - (16.0 + margin if is_tall else 4.0)
	var boosters_top := foot - STRIP_HEIGHT * zoom
	_place(%Strip, 10.0 if is_tall else boosters_top, STRIP_HEIGHT)
	_place(hud, hud_top, HUD_HEIGHT)
	_place(board, hud_top + HUD_HEIGHT + 4.0, boosters_top - hud_top - HUD_HEIGHT - 6.0)
	_place(boosters, boosters_top, STRIP_HEIGHT)
	_place(%Prompt, (boosters_top + foot - PROMPT_HEIGHT) / 2.0, PROMPT_HEIGHT)
	# Beside the level's tag, they stand off center.
	boosters.position.x = (size.x - boosters.size.x * zoom) / 2.0 + (0.0 if is_tall else 27.0)
	boosters.scale = Vector2.ONE * zoom
	boosters.visible = not %Prompt.visible
	%Strip.visible = is_tall or not %Prompt.visible


func _place(control: Control, top: float, height: float) -> void:
	control.offset_top = top - size.y * control.anchor_top
	control.offset_bottom = top + height - size.y * control.anchor_bottom
