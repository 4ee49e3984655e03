extends Control
## A player against a bot, on two boards with the same deal. The bot answers each move.

const LEVEL := "res://examples/versus/duel.toml"

var _bot := ""

@onready var yours: GameBoard = %Yours
@onready var theirs: GameBoard = %Theirs
@onready var _shown: Dictionary[GameBoard, int] = {yours: 0, theirs: 0}


func _ready() -> void:
	for board: GameBoard in _shown:
		board.score_changed.connect(_on_score_changed.bind(board))
		board.settled.connect(_go_on)
	for button: Button in %Bots.get_children():
		button.pressed.connect(start.bind(button.text.to_lower()))
	start("greedy")


func start(bot: String) -> void:
	_bot = bot
	for button: Button in %Bots.get_children():
		button.set_pressed_no_signal(button.text.to_lower() == bot)
	var deal := randi()
	yours.start_from_file(LEVEL, deal)
	theirs.start_from_file(LEVEL, deal)
	yours.grab_focus(true)


func _go_on() -> void:
	if theirs.phase == GameBoard.PHASE_PLAY and theirs.get_moves_left() > yours.get_moves_left():
		var swap := theirs.suggest_swap(_bot)
		theirs.try_swap(swap[0], swap[1])
	if yours.phase != GameBoard.PHASE_OVER or theirs.phase != GameBoard.PHASE_OVER:
		%News.text = "Moves left: %d" % yours.get_moves_left()
	else:
		var lead := signi(yours.get_score() - theirs.get_score())
		%News.text = ["The bot wins.", "A draw.", "You win!"][lead + 1] + " Again?"


func _on_score_changed(score: int, board: GameBoard) -> void:
	_shown[board] = score
	%Scores.text = "You %d : %d Bot" % [_shown[yours], _shown[theirs]]
	%Lead.value = (_shown[yours] + 1.0) / (_shown[yours] + _shown[theirs] + 2.0)
