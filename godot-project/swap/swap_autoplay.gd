class_name SwapAutoplay
extends AutoplayDriver
## `--autoplay`: plays one level with the mouse, as a player would, and prints how it went.

var _manager: GameManager
var _board: GameBoard
var _played: PackedStringArray = []


func _init(manager: GameManager, popups: PopupStack) -> void:
	_manager = manager
	_board = manager.board
	_popups = popups


func _ready() -> void:
	_manager.saves_progress = false
	if _manager.seed == Flags.NO_SEED:
		_manager.seed = randi()
	_board.real_time = false
	_board.started.connect(func() -> void: _played.clear())
	_board.swapped.connect(_on_swapped)
	_hurry_if_unwatched()


func report() -> Dictionary:
	return {
		"mode": "swap",
		"level": _manager.level,
		"seed": _manager.seed,
		"status": _board.get_status(),
		"score": _board.get_score(),
		"bonus": _board.get_bonus(),
		"stars": _board.get_stars(),
		"played": " ".join(_played),
		"board": _board.board_text().split("\n"),
	}


func _play(_delta: float) -> void:
	if _board.phase == GameBoard.PHASE_PLAY:
		var swap := BoardPoints.suggested_swap(_board)
		if not swap.is_empty():
			_stroke(swap.from, swap.to)


func _on_swapped(from: Vector2i, to: Vector2i) -> void:
	_ignored_inputs = 0
	_played.append(BoardPoints.move_name(from, to))
