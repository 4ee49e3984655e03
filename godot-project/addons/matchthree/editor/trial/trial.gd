extends PanelContainer
## What Play and Watch run: one level, and just enough around it to follow it. It touches no save.

const M3Library := preload("../files/library.gd")
const Native := preload("../native.gd")
const Ticket := preload("ticket.gd")
const BOT_PAUSE_SECONDS := 0.35
const ICON_SIZE := Vector2(32, 32)

var ticket_path := Ticket.PATH
var board: GameBoard

var _ticket := {}

@onready var _title: Label = %Title
@onready var _limit: Label = %Limit
@onready var _score: Label = %Score
@onready var _goals: Container = %Goals
@onready var _status: Label = %Status
@onready var _pause: Timer = %Pause


func _ready() -> void:
	_ticket = Ticket.read(ticket_path)
	if _ticket.is_empty():
		_status.text = "Press Play on the editor's Levels screen to try a level here."
		return
	board = GameBoard.new()
	board.input_enabled = _ticket.bot.is_empty()
	# As in a rating, each move of a bot takes the same time.
	board.real_time = _ticket.bot.is_empty()
	board.moves_changed.connect(_show_limit.bind("Moves"))
	board.time_changed.connect(_show_limit.bind("Seconds"))
	board.score_changed.connect(_show_score)
	board.goals_changed.connect(_show_goals)
	board.game_ended.connect(_show_result)
	if _ticket.bot:
		board.hint_delay = 0
		board.settled.connect(_pause.start.bind(BOT_PAUSE_SECONDS))
		_pause.timeout.connect(_move_by_bot)
	%Room.add_child(board)
	%Again.pressed.connect(_start)
	_start()


func _start() -> void:
	_pause.stop()
	_status.text = Native.start(board, _ticket.level, M3Library.new(_ticket.folder).definitions)
	if _status.text:
		return
	var level := board.get_level_info()
	_title.text = level.name
	_status.text = "The %s bot is playing." % _ticket.bot if _ticket.bot else level.tip
	_show_limit(maxi(level.moves, level.seconds), "Moves" if level.moves > 0 else "Seconds")
	_show_score(0)
	_show_goals(level.goals)


func _move_by_bot() -> void:
	var swap: Array[Vector2i] = board.suggest_swap(_ticket.bot)
	if swap:
		board.try_swap(swap[0], swap[1])


func _show_limit(left: int, unit: String) -> void:
	_limit.text = "%s %d" % [unit, left]


func _show_score(score: int) -> void:
	_score.text = "Score %d" % score


func _show_goals(goals: Array) -> void:
	for child: Node in _goals.get_children():
		child.free()
	for goal: Dictionary in goals:
		var icon := TextureRect.new()
		icon.texture = goal.icon
		icon.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
		icon.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
		icon.custom_minimum_size = ICON_SIZE
		_goals.add_child(icon)
		var count := Label.new()
		count.text = "%d / %d  " % [goal.progress, goal.target]
		_goals.add_child(count)


func _show_result(is_won: bool) -> void:
	if is_won:
		var total := board.get_score() + board.get_bonus()
		_status.text = "Won with %d points and %d of 3 stars." % [total, board.get_stars()]
	else:
		_status.text = "Lost: %s." % board.get_loss_reason().replace("_", " ")
