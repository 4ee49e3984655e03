class_name BlocksHud
extends Node
## Keeps the plaques beside the well up to date. A text is rewritten only when its value changes.

signal time_running_out

const URGENT_SECONDS := 10
const URGENT := Color("e3262d")
const SPENT := Color(0.7, 0.7, 0.7, 0.45)

@export var well: BlockWell

var _stage := 0
var _seconds_allowed := -1
var _shown: Dictionary[Label, int] = {}


func _ready() -> void:
	well.piece_locked.connect(refresh)
	well.piece_held.connect(refresh)
	well.game_ended.connect(refresh.unbind(1))
	well.scored.connect(func(_clear: Dictionary) -> void: Motion.bump(%Score, 1.2))
	well.level_reached.connect(func(_level: int) -> void: Motion.bump(%Level, 1.6))


func _process(_delta: float) -> void:
	%Score.follow(well.get_score())
	%ScoreBar.value = well.get_score()
	var seconds := floori(well.get_milliseconds() / 1000.0)
	if _seconds_allowed >= 0:
		seconds = _seconds_allowed - seconds
	if _changes(%Time, seconds):
		%Time.text = TimeText.clock(seconds)
		_warn(_seconds_allowed >= 0 and seconds <= URGENT_SECONDS)


func begin(stage: int) -> void:
	var info := well.get_info()
	_stage = stage
	_seconds_allowed = info.seconds
	_shown.clear()
	%Score.jump_to(well.get_score())
	%Hold.visible = info.has_hold
	%HoldLine.visible = info.has_hold
	%ReplayTag.visible = info.is_replay
	%LevelCaption.visible = stage == 0
	%StageCaption.visible = stage > 0
	%Next.custom_minimum_size.y = %Held.custom_minimum_size.y * well.get_next().length()
	_show_goal(%ScoreGoal, %ScoreBar, info.goal_score)
	_show_goal(%RowsGoal, %RowsBar, info.goal_rows)


## A pause hides the pieces here too.
func refresh() -> void:
	set_process(well.get_status() == "playing" and not well.paused)
	_process(0.0)
	%Next.shapes = "" if well.paused else well.get_next()
	%Held.shapes = "" if well.paused else well.get_held()
	%Held.modulate = Color.WHITE if well.can_hold() else SPENT
	_show_number(%Rows, well.get_rows())
	%RowsBar.value = well.get_rows()
	_show_number(%Level, _stage if _stage > 0 else well.get_level())


func _show_goal(label: Label, bar: ProgressBar, goal: int) -> void:
	label.visible = goal >= 0
	label.text = "/ %d" % goal
	bar.visible = label.visible
	bar.max_value = maxi(goal, 1)


func _show_number(label: Label, value: int) -> void:
	if _changes(label, value):
		label.text = str(value)


func _changes(label: Label, value: int) -> bool:
	var before: int = _shown.get(label, -1)
	_shown[label] = value
	return value != before


func _warn(is_urgent: bool) -> void:
	if is_urgent:
		%Time.add_theme_color_override(&"font_color", URGENT)
		Motion.bump(%Time)
		time_running_out.emit()
	else:
		%Time.remove_theme_color_override(&"font_color")
