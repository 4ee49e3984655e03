class_name OrbBattleScreen
extends Screen
## The board under its arena. It hands each turn to the battle, and shows the outcome afterward.

## The battle has taken a turn, which is yet to be shown.
signal turn_decided
signal ended(won: bool)

const STAGES_PER_BACKDROP := 4
## The board while the arena has the turn.
const DIMMED := Color(0.55, 0.55, 0.65)

@export var backdrops: Array[Texture2D] = []

var paused := false:
	set(value):
		paused = value
		if paused:
			board.drop_orb()
		for part: Node in [board, arena]:
			part.process_mode = PROCESS_MODE_DISABLED if paused else PROCESS_MODE_INHERIT

var _battle: OrbBattle
var _events: Array[Dictionary] = []

@onready var board: OrbBoard = %OrbBoard
@onready var arena: Arena = %Arena


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	board.turn_played.connect(_on_turn_played)
	board.settled.connect(_on_settled)
	arena.finished.connect(_on_shown)
	arena.watch(board)


## Sets the battle up, paused. [param number] is 0 for a loose file.
func begin(battle: OrbBattle, number: int, game_seed: int) -> void:
	_battle = battle
	_events = []
	var chapter := floori(maxi(number - 1, 0) / float(STAGES_PER_BACKDROP))
	%Backdrop.texture = backdrops[chapter % backdrops.size()]
	battle.deal(board, game_seed)
	board.input_enabled = true
	_tint_board(Color.WHITE)
	arena.begin(battle)
	paused = true


func _on_turn_played(combos: Array[Dictionary]) -> void:
	board.input_enabled = false
	_events = _battle.play(combos)
	turn_decided.emit()


func _on_settled() -> void:
	if not board.input_enabled:
		_tint_board(DIMMED)
		arena.show_events(_events)


func _on_shown() -> void:
	_tint_board(Color.WHITE)
	if _battle.get_status() == "playing":
		board.input_enabled = true
	else:
		ended.emit(_battle.get_status() == "won")


func _tint_board(tint: Color) -> void:
	create_tween().tween_property(board, "modulate", tint, 0.15)
