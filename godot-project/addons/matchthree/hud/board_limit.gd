class_name BoardLimit
extends Label
## The moves or the time that a [GameBoard] has left, or ∞ in a level without a limit.

## The text has changed during a game.
signal changed

const Parts := preload("parts.gd")

## The board to follow.
@export var board: GameBoard:
	set(value):
		Parts.rewire(board, value, {&"started": refresh, &"moves_changed": _show_moves, &"time_changed": _show_seconds})
		board = value
		if is_node_ready():
			refresh()
## Whether it shows the moves that have been made, in place of those that are left.
@export var counts_up := false
## From so many moves down, [member is_low] is true.
@export var few_moves := 5
## From so many seconds down, [member is_low] is true.
@export var few_seconds := 10

## Whether the limit on show is about to run out.
var is_low := false

var _all_moves := 0


func _ready() -> void:
	refresh()


## Shows the game as it is now. That happens by itself when the board has started one.
func refresh() -> void:
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var has_game := board != null and not board.get_status().is_empty()
	is_low = false
	text = "∞" if has_game else ""
	if has_game:
		_all_moves = board.get_level_info().moves
		_show_moves(board.get_moves_left(), false)
		_show_seconds(board.get_seconds_left(), false)


func _show_moves(left: int, is_news := true) -> void:
	if left >= 0:
		_show(str(_all_moves - left if counts_up else left), left <= few_moves, is_news)


func _show_seconds(left: int, is_news := true) -> void:
	if left >= 0:
		_show("%d:%02d" % [floori(left / 60.0), left % 60], left <= few_seconds, is_news)


func _show(shown: String, low: bool, is_news: bool) -> void:
	if shown != text:
		text = shown
		is_low = low
		if is_news:
			changed.emit()
