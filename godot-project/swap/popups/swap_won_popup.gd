class_name SwapWonPopup
extends WonPopup
## A win in swap mode, with its record, rewards and replay.

signal save_replay_pressed

const PRIZE := preload("prize.tscn")
## More prizes than this stand side by side, without their names.
const PRIZE_ROWS := 2
const TIGHT_STARS_HEIGHT := 88.0
const TIGHT_NEXT_HEIGHT := 62.0
const TIGHT_GAP := 5

## For [ExtraNote]s.
@onready var notes: ExtraSlot = %Notes


func _ready() -> void:
	super()
	notes.child_entered_tree.connect(_make_room.unbind(1))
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


func show_rewards(manager: GameManager) -> void:
	var rewards := manager.get_rewards()
	var counts: Dictionary[String, int] = {}
	for booster: String in rewards:
		counts[booster] = rewards.count(booster)
	%Reward.visible = not counts.is_empty()
	%Prizes.columns = maxi(ceili(float(counts.size()) / PRIZE_ROWS), 1)
	for booster: String in counts:
		var prize := PRIZE.instantiate()
		var its_name := tr(Boosters.name_of(booster))
		var label: Label = prize.get_node("Name")
		prize.get_node("Icon").texture = Boosters.icon_of(booster, manager)
		label.accessibility_name = "%s +%d" % [its_name, counts[booster]]
		label.text = label.accessibility_name if %Prizes.columns == 1 else "+%d" % counts[booster]
		%Prizes.add_child(prize)
		Motion.breathe(prize.get_node("Icon"), 1.1, 1.2)


func _make_room() -> void:
	_stars.custom_minimum_size.y = TIGHT_STARS_HEIGHT
	%Next.custom_minimum_size.y = TIGHT_NEXT_HEIGHT
	$Card/Inset/Panel/Body.add_theme_constant_override(&"separation", TIGHT_GAP)
