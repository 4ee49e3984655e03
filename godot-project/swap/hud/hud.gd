class_name Hud
extends Control
## The limit, the goals, the score with its stars, and the combo.

signal goal_met
## One of the last moves was spent.
signal moves_running_out
## The limit is no longer close, or no longer matters.
signal relieved
## One of the last seconds passed.
signal time_running_out

const FEW_MOVES := 5
const FEW_SECONDS := 10
const COMBO_SECONDS := 1.0
const MOVES_FONT_SIZE := 44
const CLOCK_FONT_SIZE := 32
## Where each panel is when they stand side by side.
const ROW: Dictionary[NodePath, Rect2] = {
	^"LimitPanel": Rect2(8, 17, 96, 87),
	^"GoalPanel": Rect2(110, 17, 238, 87),
	^"ScorePanel": Rect2(354, 17, 150, 87),
	^"Combo": Rect2(369, 95, 120, 32),
}
## What the goals' panel is higher than its list, and the least height of that.
const GOAL_FRAME := 36.0
const SHORTEST_LIST := 66.0

var _won := false
## In an endless game, the moves that it started with: those made are shown, not those left.
var _endless_moves := 0
var _combo_fade: Tween

@onready var _limit: Label = %Limit
@onready var _goals: GoalRow = %Goals
@onready var _score: CountingLabel = %Score
@onready var _meter: StarMeter = %StarMeter
@onready var _combo: PhraseLabel = %Combo


func _ready() -> void:
	_score.counted.connect(_meter.show_score)
	_score.counted.connect(_goals.show_score)
	_goals.goal_met.connect(goal_met.emit)


static func is_running_out(game: SwapGame) -> bool:
	if game.seconds_left >= 0:
		return game.seconds_left <= FEW_SECONDS
	return game.moves_left <= FEW_MOVES


## Stands the panels one above the other, or else side by side.
func stack(stacked: bool) -> void:
	_goals.is_list = stacked
	var places := _column() if stacked else ROW
	for path: NodePath in places:
		var panel: Control = get_node(path)
		panel.set_anchors_preset(PRESET_TOP_LEFT)
		panel.set_begin(places[path].position)
		panel.set_end(places[path].end)


func stacked_height() -> float:
	return _column()[^"Combo"].get_center().y


func set_game(game: SwapGame) -> void:
	var timed := game.seconds_left >= 0
	_endless_moves = game.info.moves if game.kind == SwapGame.Kind.ENDLESS else 0
	_won = false
	%MovesCaption.visible = not timed and _endless_moves == 0
	%TimeCaption.visible = timed
	%PlayedCaption.visible = _endless_moves > 0
	_limit.text = TimeText.clock(game.seconds_left) if timed else _moves_text(game.moves_left)
	_relieve()
	if is_running_out(game):
		_limit.theme_type_variation = &"UrgentLimitLabel"
	_limit.add_theme_font_size_override(&"font_size", CLOCK_FONT_SIZE if timed else MOVES_FONT_SIZE)
	_goals.set_goals(game.goals)
	_goals.name_best(game.best_score)
	_meter.set_thresholds(game.info.stars)
	_score.jump_to(game.score)
	_combo.hide()


## The moves that the finale spends are no cause for alarm.
func show_win() -> void:
	_won = true
	_relieve()


func show_moves(moves_left: int) -> void:
	if moves_left >= 0:
		_show_limit(_moves_text(moves_left), moves_left <= FEW_MOVES, moves_running_out)


func show_seconds(seconds_left: int) -> void:
	if seconds_left >= 0:
		_show_limit(TimeText.clock(seconds_left), seconds_left <= FEW_SECONDS, time_running_out)


func show_goals(goals: Array) -> void:
	_goals.show_progress(goals)


func goal_rect(index: int) -> Rect2:
	return _goals.icon_rect(index)


func show_score(score: int) -> void:
	_score.count_to(score)


func show_combo(combo: int) -> void:
	if combo < 2:
		return
	_combo.number = combo
	_combo.modulate.a = 1.0
	_combo.show()
	Motion.bump(_combo)
	if _combo_fade:
		_combo_fade.kill()
	_combo_fade = create_tween()
	_combo_fade.tween_property(_combo, "modulate:a", 0.0, 0.25).set_delay(COMBO_SECONDS)
	_combo_fade.tween_callback(_combo.hide)


## Where each panel is when they are stacked.
func _column() -> Dictionary[NodePath, Rect2]:
	var goals := Rect2(0, 127, 176, maxf(_goals.list_height(), SHORTEST_LIST) + GOAL_FRAME)
	return {
		^"LimitPanel": Rect2(0, 11, 176, 96),
		^"GoalPanel": goals,
		^"ScorePanel": Rect2(0, goals.end.y + 20.0, 176, 96),
		^"Combo": Rect2(28, goals.end.y + 107.0, 120, 32),
	}


func _moves_text(moves_left: int) -> String:
	return str(_endless_moves - moves_left if _endless_moves > 0 else moves_left)


func _show_limit(text: String, is_low: bool, alarm: Signal) -> void:
	if text == _limit.text:
		return
	_limit.text = text
	if not is_low:
		_relieve()
	elif not _won:
		_limit.theme_type_variation = &"UrgentLimitLabel"
		Motion.bump(%LimitBox, 1.45)
		Motion.wobble($LimitPanel)
		alarm.emit()


func _relieve() -> void:
	_limit.theme_type_variation = &"LimitLabel"
	relieved.emit()
