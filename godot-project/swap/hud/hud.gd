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
var _combo_fade: Tween

@onready var limit: BoardLimit = %Limit
@onready var _goals: GoalRow = %Goals
@onready var _score: BoardScore = %Score
@onready var _meter: BoardStars = %StarMeter
@onready var _combo: PhraseLabel = %Combo


func _ready() -> void:
	limit.changed.connect(_on_limit_changed)
	_score.counted.connect(_goals.show_score)
	_goals.goal_met.connect(goal_met.emit)


func watch(board: GameBoard) -> void:
	for part: Control in [limit, _score, _meter, _goals.chips]:
		part.board = board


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
	limit.counts_up = game.kind == SwapGame.Kind.ENDLESS
	_won = false
	%MovesCaption.visible = not timed and not limit.counts_up
	%TimeCaption.visible = timed
	%PlayedCaption.visible = limit.counts_up
	# The board tells of its start only once the goal card has closed.
	for part: Control in [limit, _score, _meter]:
		part.refresh()
	_relieve()
	if limit.is_low:
		limit.theme_type_variation = &"UrgentLimitLabel"
	limit.add_theme_font_size_override(&"font_size", CLOCK_FONT_SIZE if timed else MOVES_FONT_SIZE)
	_goals.set_goals(game.goals)
	_goals.name_best(game.best_score)
	_goals.show_score(game.score)
	_combo.hide()


## The moves that the finale spends are no cause for alarm.
func show_win() -> void:
	_won = true
	_relieve()


func show_goals(goals: Array) -> void:
	_goals.show_progress(goals)


func goal_rect(index: int) -> Rect2:
	return _goals.chips.get_icon_rect(index)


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


func _on_limit_changed() -> void:
	if not limit.is_low:
		_relieve()
	elif not _won:
		limit.theme_type_variation = &"UrgentLimitLabel"
		Motion.bump(%LimitBox, 1.45)
		Motion.wobble($LimitPanel)
		(time_running_out if %TimeCaption.visible else moves_running_out).emit()


func _relieve() -> void:
	limit.theme_type_variation = &"LimitLabel"
	relieved.emit()
