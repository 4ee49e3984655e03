class_name LevelScreen
extends Screen
## The board between its HUD and the boosters.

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
@onready var _layout := LevelLayout.new(self)


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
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
	%Prompt.visibility_changed.connect(_layout.arrange)
	resized.connect(_layout.arrange)
	_layout.arrange()


func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		board.skip()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _game:
		_name_kind()


func is_entering() -> bool:
	return boosters.prompt.is_guarded()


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
	_layout.arrange()
	%Alarm.visible = Hud.is_running_out(game) and board.get_status() == "playing"
	flights.set_goals(game.goals)


## Shows the hand if there is a lesson to give, and the board is ready for it.
func teach() -> void:
	if teaches and board.phase == GameBoard.PHASE_PLAY:
		var cells := Array(board.suggest_swap())
		var line := tr("Drag a fruit to line up three")
		var keys_line := tr("Pick a fruit, then press a direction")
		var gesture := cells.map.bind(board.get_cell_center)
		_tutor.demonstrate(board, gesture, line, _layout.line_foot, keys_line)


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
