extends Extra
## Boosters that the player picks on the goal card, or after a loss. Each puts a special on the
## board.

const PICKER := preload("picker.tscn")
const BUTTON := preload("pick_button.tscn")
const STOCK := "boosters"

## The place of the first level that offers them.
@export_range(1, 100, 1, "or_greater") var first_level := 9
## The special of each booster, written as in [member GameManager.starting_pieces].
@export var pieces: Dictionary[String, String] = {"row_clearer": ".-", "bomb": ".*", "rainbow": "@"}
## How many of each the player gets when they are first offered.
@export_range(0, 99) var first_stock := 2
## From [member first_level] on, the first win of one level in so many earns the next in turn.
@export_range(1, 20, 1, "or_greater") var earned_every := 2

## Whether the game on the board could be dealt again when it was opened.
var _could_deal := false


func _ready() -> void:
	for booster: String in pieces:
		swap.level.boosters.left_out.append(booster)
		swap.manager.own_boosters[booster] = Boosters.picture_of(pieces[booster], swap.level.board)
	swap.game_opened.connect(_on_game_opened)
	swap.card_opened.connect(_offer_on_card)
	swap.loss_opened.connect(_offer_on_loss)


func _is_open(game: SwapGame) -> bool:
	return game.place >= first_level and swap.manager.saves_progress and not pieces.is_empty()


func _on_game_opened(game: SwapGame) -> void:
	_could_deal = swap.manager.can_deal_again()
	if not _is_open(game):
		return
	# Set and not granted, so that two copies of the game give it once.
	for booster: String in pieces:
		if save.get_value(STOCK, booster, null) == null:
			save.set_value(STOCK, booster, first_stock)
	var turn := float(game.place - first_level) / earned_every
	if turn == floorf(turn):
		swap.manager.promise_reward(pieces.keys()[int(turn) % pieces.size()])


func _offer_on_card(card: GoalCard, game: SwapGame) -> void:
	if _is_open(game) and swap.manager.can_deal_again():
		card.choices.add_child(_new_picker(card.picks, tr("Start with boosters")))


func _offer_on_loss(loss: SwapLostPopup, game: SwapGame) -> void:
	if _is_open(game) and (_could_deal or _can_deal_next_try()):
		loss.choices.add_child(_new_picker(loss.picks, tr("Retry with boosters")))


## Only a game that has not begun can tell, and a resumed one has. So one is started out of sight.
func _can_deal_next_try() -> bool:
	var trial := GameManager.new()
	trial.saves_progress = false
	trial.levels_dir = swap.manager.levels_dir
	var can_deal := trial.start_level(swap.manager.level) == OK and trial.can_deal_again()
	trial.free()
	return can_deal


## What the player picks goes into [param picks].
func _new_picker(picks: Dictionary[String, String], invitation: String) -> Control:
	var picker: Control = PICKER.instantiate()
	var caption: Label = picker.get_node("Caption")
	var stock := swap.manager.get_boosters()
	caption.text = invitation
	for booster: String in pieces:
		var button := BUTTON.instantiate() as BoosterButton
		button.booster = booster
		button.name = booster.to_pascal_case()
		button.icon = swap.manager.own_boosters[booster]
		button.accessibility_name = Boosters.name_of(booster)
		button.show_stock(stock[booster])
		button.toggle_mode = stock[booster] > 0
		button.pressed.connect(_pick.bind(button, picks))
		var answer := invitation if button.toggle_mode else tr("Win levels for more")
		button.pressed.connect(caption.set_text.bind(answer))
		picker.get_node("Row").add_child(button)
	return picker


func _pick(button: BoosterButton, picks: Dictionary[String, String]) -> void:
	picks.erase(button.booster)
	if button.toggle_mode and button.button_pressed:
		picks[button.booster] = pieces[button.booster]
		Motion.bump(button, 1.15)
	elif not button.toggle_mode:
		Motion.wobble(button)
	button.get_node("Picked").visible = button.booster in picks
