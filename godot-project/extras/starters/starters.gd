extends Extra
## Boosters that the player picks on the goal card. Each puts a special on the board.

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


func _ready() -> void:
	for booster: String in pieces:
		swap.level.boosters.left_out.append(booster)
		swap.manager.own_boosters[booster] = Boosters.picture_of(pieces[booster], swap.level.board)
	swap.game_opened.connect(_promise)
	swap.card_opened.connect(_offer)


func _is_open(game: SwapGame) -> bool:
	return game.place >= first_level and swap.manager.saves_progress and not pieces.is_empty()


func _promise(game: SwapGame) -> void:
	if not _is_open(game):
		return
	# Set and not granted, so that two copies of the game give it once.
	for booster: String in pieces:
		if save.get_value(STOCK, booster, null) == null:
			save.set_value(STOCK, booster, first_stock)
	var turn := float(game.place - first_level) / earned_every
	if turn == floorf(turn):
		swap.manager.promise_reward(pieces.keys()[int(turn) % pieces.size()])


func _offer(card: GoalCard, game: SwapGame) -> void:
	if not _is_open(game) or not swap.manager.can_deal_again():
		return
	var picker := PICKER.instantiate()
	var stock := swap.manager.get_boosters()
	for booster: String in pieces:
		var button := BUTTON.instantiate() as BoosterButton
		button.name = booster.to_pascal_case()
		button.icon = swap.manager.own_boosters[booster]
		button.accessibility_name = Boosters.name_of(booster)
		button.show_stock(stock[booster])
		button.toggle_mode = stock[booster] > 0
		button.pressed.connect(_pick.bind(card, picker.get_node("Caption"), button, booster))
		picker.get_node("Row").add_child(button)
	card.choices.add_child(picker)


func _pick(card: GoalCard, caption: Label, button: BoosterButton, booster: String) -> void:
	card.picks.erase(booster)
	if button.toggle_mode and button.button_pressed:
		card.picks[booster] = pieces[booster]
		Motion.bump(button, 1.15)
	elif not button.toggle_mode:
		Motion.wobble(button)
	button.get_node("Picked").visible = booster in card.picks
	caption.text = tr("Start with boosters") if button.toggle_mode else tr("Win levels for more")
