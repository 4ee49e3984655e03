class_name LevelScreen
extends Screen
## The board between its HUD and the boosters.

## In place of the chapters' own, if there are any.
@export var backdrops: Array[Texture2D] = []

## Whether the level's tutorial is followed.
var teaches := false:
	set(value):
		teaches = value
		board.follows_tutorial = value

var glints := Glints.new()

var _game: SwapGame
var _spotlight := Spotlight.new()

@onready var board: GameBoard = %Board
@onready var hud: Hud = %Hud
@onready var boosters: BoosterBar = %Boosters
@onready var flights: GoalFlights = %Flights
@onready var _tutor: Tutor = %Tutor
@onready var _layout := LevelLayout.new(self)


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	board.add_child(_spotlight)
	board.add_child(glints)
	hud.watch(board)
	flights.watch(board, hud)
	flights.progressed.connect(hud.show_goals)
	hud.moves_running_out.connect(_on_few_moves)
	hud.time_running_out.connect(%Alarm.throb)
	hud.relieved.connect(%Alarm.calm)
	board.finale_started.connect(hud.show_win)
	board.game_ended.connect(%Alarm.calm.unbind(1))
	board.settled.connect(teach)
	board.input_played.connect(hide_hand.unbind(1))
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
	%Backdrop.texture = Chapter.backdrop_at(game.chapter, backdrops)
	%Place.number = game.place
	%Place.visible = game.place > 0
	%Banner.hide()
	glints.forget()
	_game = game
	_end_lesson()
	_name_kind()
	hud.set_game(game)
	_layout.arrange()
	%Alarm.visible = hud.limit.is_low and board.get_status() == "playing"
	flights.set_goals(game.goals)


## Shows the tutorial's step, if there is one and the board is ready for it. The hand shows the swap
## that it forces, or else a good one, unless the step only lights cells.
func teach() -> void:
	var step := board.get_tutorial_step()
	if step and board.phase == GameBoard.PHASE_PLAY:
		var cells := Array(board.suggest_swap()) if step.swap or not step.cells else []
		var gesture := cells.map.bind(board.get_cell_center)
		var keys_line := tr(step.keys_text if step.keys_text else step.text)
		_tutor.demonstrate(board, gesture, tr(step.text), _layout.line_foot, keys_line)
		_spotlight.cells = step.cells + step.swap if step.cells else []


func hide_hand() -> void:
	_tutor.dismiss()
	_spotlight.cells = []


func _end_lesson() -> void:
	teaches = false
	hide_hand()


func _on_few_moves() -> void:
	%Alarm.throb()
	if board.get_moves_left() == hud.limit.few_moves and board.get_status() == "playing":
		%Banner.proclaim(tr("%d moves left!") % hud.limit.few_moves)


func _name_kind() -> void:
	%Kind.text = _game.kind_name()
	%Kind.visible = %Kind.text != ""
