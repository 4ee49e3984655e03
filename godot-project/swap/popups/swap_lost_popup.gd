class_name SwapLostPopup
extends LostPopup
## A loss in swap mode: what was missing, and what can save it.

signal rescue_pressed(booster: String)
signal save_replay_pressed

## The specials that the player has chosen for the next try, by the booster that each costs.
var picks: Dictionary[String, String] = {}

## For [ExtraNote]s.
@onready var notes: ExtraSlot = %Notes
## For what the player may choose before the next try.
@onready var choices: ExtraSlot = %Choices
@onready var buttons: ExtraSlot = %Buttons


func _ready() -> void:
	super()
	%Map.reparent(%Footer, false)
	%Footer.move_child(%Map, 0)
	%SaveReplay.pressed.connect(save_replay_pressed.emit)
	# Once the extras have added their buttons.
	_join_rows.call_deferred()


func present_game(reason: String, goals: Array, score: int) -> void:
	var missing := goals.filter(func(goal: Dictionary) -> bool: return not GoalRow.is_met(goal))
	present(_explain(reason), score)
	%Goals.set_goals(missing)
	%Missing.visible = not missing.is_empty()


func offer_rescues(manager: GameManager) -> void:
	%Rescues.hide()
	if manager.board.get_seconds_left() >= 0:
		%MoreMoves.text = tr("Play on for 10 seconds")
	for button: BoosterButton in %Rescues.get_children():
		button.visible = manager.can_use_booster(button.booster)
		if button.visible:
			%Rescues.show()
			button.icon = BoardBoosters.icon_on(manager.board, button.booster)
			button.show_stock(manager.get_boosters()[button.booster])
			button.pressed.connect(rescue_pressed.emit.bind(button.booster))


func has_rescues() -> bool:
	return %Rescues.visible


func _join_rows() -> void:
	for row: Control in [%Rescues, %Retry.get_parent(), %Footer]:
		var line := row.find_children("*", "Button", true, false)
		ButtonFeel.join(line.filter(func(it: Button) -> bool: return it.visible), false)


func _explain(reason: String) -> String:
	match reason:
		"out_of_moves":
			return tr("Out of moves")
		"out_of_time":
			return tr("Time's up")
		"countdown":
			return tr("A countdown ran out")
		"script":
			return tr("Defeated")
	return tr("No swaps left")
