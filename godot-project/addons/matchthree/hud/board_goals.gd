class_name BoardGoals
extends BoxContainer
## The goals of a [GameBoard]: the picture of each, and how much is left of it. The numbers have the
## theme type variation [code]CountLabel[/code].

const Parts := preload("parts.gd")
const Chip := preload("goal_chip.gd")

## The board to follow.
@export var board: GameBoard:
	set(value):
		Parts.rewire(board, value, {&"started": refresh, &"goals_changed": _on_goals_changed})
		board = value
		if is_node_ready():
			refresh()
## The side of each picture.
@export var icon_size := 52.0:
	set(value):
		icon_size = value
		_lay_out()
## Whether the numbers stand below their pictures, and not beside them.
@export var stacked := false:
	set(value):
		stacked = value
		_lay_out()
## Turn it off to call [method show_goals] yourself, such as when a piece has flown to its goal.
@export var follows_progress := true

var _chips: Array[Chip] = []


func _ready() -> void:
	refresh()


## Shows the game as it is now. That happens by itself when the board has started one.
func refresh() -> void:
	if board:
		set_goals(board.get_goals())


## Starts over with these, in the form of [method GameBoard.get_goals].
func set_goals(goals: Array) -> void:
	for chip: Chip in _chips:
		chip.free()
	_chips.clear()
	for _goal: Dictionary in goals:
		_chips.append(Chip.new())
		add_child(_chips[-1])
	show_goals(goals)
	_lay_out()


## Shows how far the same goals have come.
func show_goals(goals: Array) -> void:
	for index: int in mini(goals.size(), _chips.size()):
		_chips[index].show_goal(goals[index], board)


## Where the picture of the goal at [param index] is, in global coordinates.
func get_icon_rect(index: int) -> Rect2:
	return _chips[index].icon.get_global_rect()


func _on_goals_changed(goals: Array) -> void:
	if follows_progress:
		show_goals(goals)


func _lay_out() -> void:
	for chip: Chip in _chips:
		chip.lay_out(icon_size, stacked)
