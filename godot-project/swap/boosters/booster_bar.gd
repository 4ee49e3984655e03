class_name BoosterBar
extends BoardBoosters
## The player's boosters. None is spent by one stray tap: each first shows what it does.

## The player has taken one in hand.
signal chosen
## The one that was pressed cannot be used now.
signal refused

const BUTTON := preload("booster_button.tscn")

@export var prompt: BoosterPrompt

## Whether they stand on a tray, which sets them off from the scenery.
var has_tray := false:
	set(value):
		has_tray = value
		queue_redraw()

## Those of the stock that are not used during a game.
var left_out: PackedStringArray = []

var _in_hand: BoosterButton


func _ready() -> void:
	super()
	prompt.confirmed.connect(_confirm)
	prompt.canceled.connect(put_away)


func _draw() -> void:
	if has_tray:
		draw_style_box(get_theme_stylebox(&"tray", &"BoosterBar"), Rect2(Vector2.ZERO, size))


func follow(game_manager: GameManager) -> void:
	manager = game_manager
	manager.level_started.connect(_start_over.unbind(1))
	manager.level_won.connect(_start_over.unbind(2))
	manager.level_lost.connect(_start_over.unbind(1))
	manager.boosters_changed.connect(put_away)
	board.swapped.connect(put_away.unbind(2))
	board.booster_missed.connect(_explain_miss)


## Returns whether a booster was in hand.
func put_away() -> bool:
	if _in_hand == null:
		return false
	board.cancel_booster()
	prompt.hide()
	ButtonFeel.focus(board)
	_in_hand = null
	return true


func _start_over() -> void:
	put_away()
	refresh()
	# A game without boosters has no tray.
	self_modulate.a = 0.0 if manager.get_boosters().is_empty() else 1.0


func _new_button(booster: String) -> Button:
	var button := BUTTON.instantiate() as BoosterButton
	button.booster = booster
	button.accessibility_name = Boosters.name_of(booster)
	return button


func _show_stock(button: Button, booster: String, count: int) -> void:
	button.visible = button.visible and booster not in left_out
	(button as BoosterButton).show_stock(maxi(count, 0))


func _press(booster: String) -> void:
	var button := _buttons[booster] as BoosterButton
	if board.phase != GameBoard.PHASE_PLAY:
		refused.emit()
		return
	_in_hand = button
	if manager.can_use_booster(booster):
		var is_aimed := GameRules.is_aimed(booster)
		if is_aimed:
			manager.use_booster(booster)
		prompt.present(button.icon, _instruction(booster), not is_aimed)
		if is_aimed:
			ButtonFeel.focus(board)
		chosen.emit()
	else:
		var has_one: bool = manager.get_boosters()[booster] > 0
		var why := tr("Nothing to undo yet") if has_one else tr("Win new levels to earn more")
		prompt.present(button.icon, why, false)
		refused.emit()


func _confirm() -> void:
	if not manager.use_booster(_in_hand.booster):
		refused.emit()
	put_away()


func _explain_miss(booster: String) -> void:
	prompt.explain_miss(
		tr("A hammer can't break that") if booster == "hammer" else tr("That swap changes nothing")
	)


func _instruction(booster: String) -> String:
	var is_timed := board.get_seconds_left() >= 0
	var instructions := {
		"hammer": tr("Tap what you want to smash"),
		"free_swap": tr("Swap any two neighbors"),
		"shuffle": tr("Shuffle the board?"),
		"undo": tr("Take back your last move?"),
		"more_moves": tr("Add 10 seconds?") if is_timed else tr("Add 5 moves?"),
	}
	return instructions.get(booster, tr("Use this booster?"))
