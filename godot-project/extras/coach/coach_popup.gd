extends Dialog
## Runs the coach's search between frames, and then shows what it has found.

signal same_deal_pressed(deal_seed: int, pieces: PackedStringArray)

## What the popup takes of the screen's height beside the board, which gets the rest up to a square.
const REST_HEIGHT := 318.0
const BOARD_SIDE := 400.0

var _coach: SwapCoach
var _slice := 0.0

@onready var _board: GameBoard = %Board


func _ready() -> void:
	super()
	set_process(false)
	resized.connect(_fit_board)
	_fit_board()


func _process(delta: float) -> void:
	# Below 30 frames a second, the search keeps its share of the time.
	var is_over := _coach.think(_slice * clampf(delta * 30.0, 1.0, 4.0))
	%Progress.value = _coach.get_progress()
	# Not while it eases in, as the buttons would move under a second tap.
	if is_over and not is_easing():
		set_process(false)
		_conclude()


## [param coach] has been started, and gets [param slice] milliseconds in each frame.
func present(coach: SwapCoach, slice: float, skin: BoardSkin) -> void:
	_coach = coach
	_slice = slice
	_board.skin = skin
	dismissed.connect(set_process.bind(false))
	Motion.breathe(%Owl, 1.06, 1.2)
	set_process(true)


func _conclude() -> void:
	var advice := _coach.get_advice()
	var deal := _coach.get_deal()
	%Progress.hide()
	if advice and _board.restore_snapshot(advice.snapshot) == OK:
		_show_advice(advice)
	elif deal:
		%Words.text = tr("No single move would have made a clear difference.")
	else:
		%Words.text = tr("This game cannot be looked through.")
	if deal:
		%SameDeal.pressed.connect(same_deal_pressed.emit.bind(deal.seed, deal.pieces))
		%SameDeal.show()
		first_focus = %SameDeal
		ButtonFeel.focus(first_focus)


func _show_advice(advice: Dictionary) -> void:
	%Talk.hide()
	%Finding.show()
	%Moment.text = tr("At move %d") % advice.move
	%Goals.set_goals(_board.get_goals())
	%Goals.visible = not _board.get_goals().is_empty()
	_show_chance(%PlayedBar, %PlayedChance, advice.played_chance)
	_show_chance(%BetterBar, %BetterChance, advice.better_chance)
	_board.accessibility_name = (
		tr("Your move: {played}. Better move: {better}.")
		. format(
			{
				"played": BoardPoints.move_name(advice.played[0], advice.played[1]),
				"better": BoardPoints.move_name(advice.better[0], advice.better[1]),
			}
		)
	)
	_board.settled.connect(_mark.bind(advice), CONNECT_ONE_SHOT)


func _mark(advice: Dictionary) -> void:
	# A timed level's clock must stand still.
	_board.process_mode = PROCESS_MODE_DISABLED
	%Marks.show_moves(advice.played, advice.better)


func _show_chance(bar: ProgressBar, label: Label, chance: float) -> void:
	bar.value = chance * 100.0
	label.text = tr("{number}%").format({"number": roundi(chance * 100.0)})


func _fit_board() -> void:
	_board.custom_minimum_size.y = minf(get_parent_area_size().y - REST_HEIGHT, BOARD_SIDE)
