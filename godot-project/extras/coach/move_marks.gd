extends Control
## Frames two moves on the board that it is a child of, and lights what the better one would clear.

const PLAYED := preload("played.svg")
const BETTER := preload("better.svg")
const PLAYED_COLOR := Color("ff6b5e")
const BETTER_COLOR := Color("7ff04a")
const EDGE_COLOR := Color("1c1240")
## The rest of the board must stay legible.
const DIMMING := 0.8
## In cells.
const BADGE_SIZE := 0.5

var _played: Array = []
var _better: Array = []
var _spotlight := Spotlight.new()

@onready var _board: GameBoard = get_parent()


func _ready() -> void:
	_spotlight.modulate.a = DIMMING
	_board.add_child.call_deferred(_spotlight)


func _draw() -> void:
	if _played:
		_frame(_played, PLAYED_COLOR)
		_frame(_better, BETTER_COLOR)
		_badge(_played, PLAYED)
		_badge(_better, BETTER)


## Each is [code][from, to][/code].
func show_moves(played: Array, better: Array) -> void:
	_played = played
	_better = better
	var cleared: Array = _board.preview_swap(better[0], better[1]).get("cells", [])
	_spotlight.cells = Array(played) + Array(better) + Array(cleared)
	move_to_front()
	queue_redraw()


func _frame(move: Array, color: Color) -> void:
	var side := _board.get_cell_size()
	var centers := Rect2(_board.get_cell_center(move[0]), Vector2.ZERO)
	var place := centers.expand(_board.get_cell_center(move[1])).grow(side / 2.0)
	var box := StyleBoxFlat.new()
	box.draw_center = false
	box.set_corner_radius_all(roundi(side * 0.3))
	for layer: Array in [[EDGE_COLOR, 7, 3.0], [color, 4, 1.5]]:
		box.border_color = layer[0]
		box.set_border_width_all(layer[1])
		draw_style_box(box, place.grow(layer[2]))


## Between the two pieces, or at the corner of one that is tapped.
func _badge(move: Array, picture: Texture2D) -> void:
	var side := _board.get_cell_size()
	var center := (_board.get_cell_center(move[0]) + _board.get_cell_center(move[1])) / 2.0
	if move[0] == move[1]:
		center += Vector2(side, -side) * 0.4
	var extent := Vector2.ONE * side * BADGE_SIZE
	draw_texture_rect(picture, Rect2(center - extent / 2.0, extent), false)
