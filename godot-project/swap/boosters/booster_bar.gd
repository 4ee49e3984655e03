class_name BoosterBar
extends BoxContainer
## The player's boosters. None is spent by one stray tap: each first shows what it does.

## The player has taken one in hand.
signal chosen
## The one that was pressed cannot be used now.
signal refused

@export var prompt: BoosterPrompt

## Whether they stand on a tray, which sets them off from the scenery.
var has_tray := false:
	set(value):
		has_tray = value
		queue_redraw()

var _manager: GameManager
var _in_hand: BoosterButton


func _ready() -> void:
	for button: BoosterButton in get_children():
		button.pressed.connect(_choose.bind(button))
	prompt.confirmed.connect(_confirm)
	prompt.canceled.connect(put_away)


func _draw() -> void:
	if has_tray:
		draw_style_box(get_theme_stylebox(&"tray", &"BoosterBar"), Rect2(Vector2.ZERO, size))


func follow(manager: GameManager) -> void:
	_manager = manager
	manager.level_started.connect(_refresh.unbind(1))
	manager.level_won.connect(_refresh.unbind(2))
	manager.level_lost.connect(_refresh.unbind(1))
	manager.boosters_changed.connect(_refresh)
	manager.board.swapped.connect(put_away.unbind(2))
	manager.board.booster_missed.connect(_explain_miss)


## Returns whether a booster was in hand.
func put_away() -> bool:
	if _in_hand == null:
		return false
	_manager.board.cancel_booster()
	prompt.hide()
	ButtonFeel.focus(_manager.board)
	_in_hand = null
	return true


func _refresh() -> void:
	put_away()
	var counts := _manager.get_boosters()
	for button: BoosterButton in get_children():
		button.visible = button.booster in counts
		button.show_stock(counts.get(button.booster, 0), _manager.board)
	# A game without boosters has no tray.
	self_modulate.a = 0.0 if counts.is_empty() else 1.0


func _choose(button: BoosterButton) -> void:
	var booster := button.booster
	if _manager.board.phase != GameBoard.PHASE_PLAY:
		refused.emit()
		return
	_in_hand = button
	if _manager.can_use_booster(booster):
		var is_aimed := booster in Boosters.AIMED
		if is_aimed:
			_manager.use_booster(booster)
		prompt.present(button.icon, _instruction(booster), not is_aimed)
		if is_aimed:
			ButtonFeel.focus(_manager.board)
		chosen.emit()
	else:
		var has_one: bool = _manager.get_boosters()[booster] > 0
		var why := tr("Nothing to undo yet") if has_one else tr("Win new levels to earn more")
		prompt.present(button.icon, why, false)
		refused.emit()


func _confirm() -> void:
	if not _manager.use_booster(_in_hand.booster):
		refused.emit()
	put_away()


func _explain_miss(booster: String) -> void:
	prompt.object(
		tr("A hammer can't break that") if booster == "hammer" else tr("That swap changes nothing")
	)


func _instruction(booster: String) -> String:
	var is_timed := _manager.board.get_seconds_left() >= 0
	var instructions := {
		"hammer": tr("Tap what you want to smash"),
		"free_swap": tr("Swap any two neighbors"),
		"shuffle": tr("Shuffle the board?"),
		"undo": tr("Take back your last move?"),
		"more_moves": tr("Add 10 seconds?") if is_timed else tr("Add 5 moves?"),
	}
	return instructions[booster]
