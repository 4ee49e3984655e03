class_name OrbBattleScreen
extends Screen
## The board under its arena. It hands each turn to the battle, and shows the outcome afterward.

## The battle has taken a turn, which is yet to be shown.
signal turn_decided
signal ended(won: bool)

const STAGES_PER_BACKDROP := 2
## The dock holds the health and the board. It gets this share of a tall screen's extra height.
const DOCK_SHARE := 0.26
const DOCK_HEIGHT := 432.0
const HEALTH_HEIGHT := 40.0
const LEAST_HEIGHT := 640.0
## What the lesson's line needs.
const LINE_HEIGHT := 48.0
## The board while the arena has the turn.
const DIMMED := Color(0.55, 0.55, 0.65)

## In place of the chapters' own, if there are any.
@export var backdrops: Array[Texture2D] = []

## Whether a hand shows the next drag. It ends with the turn.
var teaches := false

var paused := false:
	set(value):
		paused = value
		if paused:
			board.drop_orb()
		for part: Node in [board, arena]:
			part.process_mode = PROCESS_MODE_DISABLED if paused else PROCESS_MODE_INHERIT
		_teach()

var _battle: OrbBattle
var _events: Array[Dictionary] = []

@onready var board: OrbBoard = %OrbBoard
@onready var arena: Arena = %Arena


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	board.turn_played.connect(_on_turn_played)
	board.settled.connect(_on_settled)
	arena.finished.connect(_on_shown)
	arena.watch(board)
	board.orb_lifted.connect(%Tutor.dismiss.unbind(1))
	board.orb_dropped.connect(_teach.unbind(1), CONNECT_DEFERRED)
	resized.connect(_lay_out)
	_lay_out()


## Shows a battle that has dealt [member board], paused. [param number] is 0 for a loose file.
func begin(battle: OrbBattle, number: int) -> void:
	_battle = battle
	_events = []
	var chapter := floori(maxi(number - 1, 0) / float(STAGES_PER_BACKDROP))
	%Backdrop.texture = Chapter.backdrop_at(chapter, backdrops)
	board.input_enabled = true
	_tint_board(Color.WHITE)
	arena.begin(battle)
	paused = true


func _on_turn_played(combos: Array[Dictionary]) -> void:
	teaches = false
	arena.show_tags(true)
	board.input_enabled = false
	_events = _battle.play(combos)
	turn_decided.emit()


func _on_settled() -> void:
	_teach()
	if not board.input_enabled:
		_tint_board(DIMMED)
		arena.show_events(_events)


func _on_shown() -> void:
	_tint_board(Color.WHITE)
	if _battle.get_status() == "playing":
		board.input_enabled = true
		# It may have been on an enemy that has fallen.
		if get_viewport().gui_get_focus_owner() == null:
			ButtonFeel.focus(board)
	else:
		ended.emit(_battle.get_status() == "won")


func _teach() -> void:
	arena.show_tags(not teaches)
	if teaches and not paused and board.is_waiting():
		var gesture := Array(board.suggest_brief_route()).map.bind(board.get_cell_center)
		var line := tr("Drag an orb to line up three")
		%Tutor.demonstrate(board, gesture, line, _line_foot, tr("Lift an orb, steer it, drop it"))
	else:
		%Tutor.dismiss()


## In the board's coordinates: between the health and the orbs if it fits, else above the enemy.
func _line_foot() -> float:
	var top_row := board.get_cell_center(Vector2i.ZERO)
	var frame := top_row.lerp(board.get_cell_center(Vector2i.DOWN), -0.62).y
	return frame if frame >= LINE_HEIGHT else arena.headroom() - board.position.y - 6.0


func _lay_out() -> void:
	var dock_top := size.y - DOCK_HEIGHT - maxf(size.y - LEAST_HEIGHT, 0.0) * DOCK_SHARE
	%Backdrop.position.y = dock_top
	%Dock.offset_top = dock_top
	arena.offset_bottom = dock_top + HEALTH_HEIGHT
	board.offset_top = dock_top + HEALTH_HEIGHT + 2.0


func _tint_board(tint: Color) -> void:
	create_tween().tween_property(board, "modulate", tint, 0.15)
