class_name SwapWonPopup
extends WonPopup
## A win in swap mode, with its record, rewards and replay.

signal save_replay_pressed

const PRIZE := preload("prize.tscn")


func _ready() -> void:
	super()
	%SaveReplay.pressed.connect(save_replay_pressed.emit)


func present_game(game: SwapGame, stars: int, score: int, has_next: bool) -> void:
	var best_before := game.best_score
	if game.is_for_score():
		heading.text = tr("Time's up") if game.seconds_left >= 0 else tr("Out of moves")
		_stars.hide()
	_count(0 if game.is_for_score() else stars, score)
	if score > best_before or not game.is_for_score():
		%Confetti.burst()
	%Record.visible = score > best_before and (best_before > 0 or game.is_for_score())
	%Best.visible = best_before > 0 and score <= best_before
	%Best.number = best_before
	if not has_next:
		_replace_next(%Retry if game.is_for_score() else %Map)


func show_rewards(boosters: PackedStringArray) -> void:
	%Reward.visible = not boosters.is_empty()
	for booster: String in boosters:
		var prize := PRIZE.instantiate()
		prize.get_node("Icon").texture = BoardBoosters.ICONS[booster]
		prize.get_node("Name").text = "%s +1" % tr(Boosters.NAMES[booster])
		%Prizes.add_child(prize)
		Motion.breathe(prize.get_node("Icon"), 1.1, 1.2)
