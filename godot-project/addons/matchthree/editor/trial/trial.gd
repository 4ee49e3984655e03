extends PanelContainer
## What Play and Watch run: one level, and just enough around it to follow it. It touches no save.

const M3Library := preload("../files/library.gd")
const Native := preload("../native.gd")
const Numbers := preload("../numbers.gd")
const Ticket := preload("ticket.gd")
const BOT_PAUSE_SECONDS := 0.35
const ICON_SIZE := Vector2(32, 32)

var ticket_path := Ticket.PATH
var board: GameBoard

var _ticket := {}
var _library: RefCounted
var _deal := 0
## The cells of the swaps that the bot has yet to make.
var _moves: Array[Vector2i] = []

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
	board.follows_tutorial = _ticket.bot.is_empty()
	board.settled.connect(_show_step)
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
	_library = M3Library.new(_ticket.folder).definitions
	%Again.pressed.connect(func() -> void: _start(_deal))
	%NewDeal.pressed.connect(func() -> void: _start(randi()))
	%Seed.text_submitted.connect(_start_typed)
	for game: String in ["typical_loss", "best_win"]:
		var button: Button = get_node("%" + game.to_pascal_case())
		button.visible = game in _ticket.seeds
		button.pressed.connect(_start.bind(_ticket.seeds.get(game, 0)))
	var own: Variant = Native.describe(_ticket.level, _library).get("values", {}).get("seed")
	_start(randi() if own == null else own)


func _start_typed(text: String) -> void:
	_start(text.to_int() if Numbers.is_whole(text) else _deal)


func _start(deal: int) -> void:
	_pause.stop()
	_deal = deal
	%Seed.text = str(deal)
	_moves = Native.bot_moves(_ticket.level, _library, _ticket.bot, deal)
	_status.text = Native.start(board, _ticket.level, _library, deal)
	if _status.text:
		return
	var level := board.get_level_info()
	_title.text = level.name
	_status.text = "The %s bot is playing." % _ticket.bot if _ticket.bot else level.tip
	_show_limit(maxi(level.moves, level.seconds), "Moves" if level.moves > 0 else "Seconds")
	_show_score(0)
	_show_goals(level.goals)


func _move_by_bot() -> void:
	if _moves and board.try_swap(_moves[0], _moves[1]):
		_moves = _moves.slice(2)


func _show_step() -> void:
	var step := board.get_tutorial_step()
	if step:
		var names: Array = step.swap.map(
			func(at: Vector2i) -> String: return char(97 + at.x) + str(at.y + 1)
		)
		_status.text = ("Tutorial: %s %s" % [step.text, "-".join(names)]).strip_edges()
	elif _status.text.begins_with("Tutorial: "):
		_status.text = board.get_level_info().tip


func _show_limit(left: int, unit: String) -> void:
	_limit.text = "%s %d" % [unit, left] if left >= 0 else "No limit"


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
