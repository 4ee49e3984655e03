class_name WonPopup
extends Dialog
## The stars, the score and the rewards of a win. Dismissing it leads to the map.

signal next_pressed
signal retry_pressed
signal save_replay_pressed
signal star_landed(index: int)

const SMALL_BUTTON_FONT_SIZE := 23
const PRIZE := preload("prize.tscn")

@onready var _stars: StarRow = %Stars
@onready var _sparks: CPUParticles2D = %Sparks


func _ready() -> void:
	super()
	%Next.pressed.connect(next_pressed.emit)
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(dismissed.emit)
	%SaveReplay.pressed.connect(save_replay_pressed.emit)
	_stars.star_landed.connect(_on_star_landed)


func present(game: SwapGame, stars: int, score: int, has_next: bool) -> void:
	var best_before := game.best_score
	if game.is_for_score():
		heading.text = tr("Time's up") if game.seconds_left >= 0 else tr("Out of moves")
		_stars.hide()
	else:
		_stars.pop_in(stars, EASE_IN_SECONDS)
	if score > best_before or not game.is_for_score():
		%Confetti.burst()
	%Score.count_to(score)
	%Record.visible = score > best_before and (best_before > 0 or game.is_for_score())
	%Best.visible = best_before > 0 and score <= best_before
	%Best.number = best_before
	if not has_next:
		_replace_next(%Retry if game.is_for_score() else %Map)


## For a game that has no records, rewards or replays.
func present_plain(stars: int, score: int, has_next: bool) -> void:
	for part: Control in [%Record, %Best, %Reward, %SaveReplay]:
		part.hide()
	_stars.pop_in(stars, EASE_IN_SECONDS)
	%Confetti.burst()
	%Score.count_to(score)
	if not has_next:
		_replace_next(%Map)


func show_rewards(boosters: PackedStringArray) -> void:
	%Reward.visible = not boosters.is_empty()
	for booster: String in boosters:
		var prize := PRIZE.instantiate()
		prize.get_node("Icon").texture = Boosters.ICONS[booster]
		prize.get_node("Name").text = "%s +1" % tr(Boosters.NAMES[booster])
		%Prizes.add_child(prize)
		Motion.breathe(prize.get_node("Icon"), 1.1, 1.2)


func _replace_next(button: Button) -> void:
	%Next.hide()
	first_focus = button
	button.theme_type_variation = &"PrimaryButton"
	button.add_theme_font_size_override(&"font_size", SMALL_BUTTON_FONT_SIZE)
	ButtonFeel.focus(button)


func _on_star_landed(index: int) -> void:
	_sparks.position = _stars.star_center(index)
	if not Motion.reduced:
		_sparks.restart()
	Motion.bump(_stars, 1.1)
	star_landed.emit(index)
