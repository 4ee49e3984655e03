@tool
extends RefCounted
## Draws cells and elements, for the board and the palette alike.

const Widgets := preload("../widgets.gd")
const FAINT := Color(1, 1, 1, 0.3)
const OUTLINE := Color(0, 0, 0, 0.8)
## Each is drawn smaller than the one under it, which it would hide.
const FILLERS: Array[String] = ["conveyor", "ice1", "ice2", "ice3", "C1", "C2", "C3", "M"]
## The part of a cell that each small mark is drawn in.
const MARKS: Dictionary[String, Rect2] = {
	"countdown": Rect2(0.33, 0.33, 0.7, 0.7),
	"entry": Rect2(-0.12, 0, 0.74, 0.74),
}

var _catalog: Dictionary
var _pictures: Dictionary[String, Texture2D] = {}
var _offsets: Dictionary[String, Vector2] = {}


func _init(catalog: Dictionary) -> void:
	_catalog = catalog
	for brush: Dictionary in catalog.brushes + [catalog.portal_exit.merged({"id": "portal_exit"})]:
		_pictures[brush.id] = brush.picture
		_offsets[brush.id] = brush.offset


## Where the game draws an element of the cell in [param area]: some straddle its edge.
func placed(area: Rect2, id: String) -> Rect2:
	return Rect2(area.position + area.size * _offsets[id], area.size)


func tile(on: Control, area: Rect2, parity := 0) -> void:
	on.draw_rect(area, _catalog.tile_colors[parity % 2])


func hole(on: Control, area: Rect2) -> void:
	on.draw_rect(area.grow(-area.size.x * 0.06), Color(Widgets.color(&"font_color"), 0.07))


func element(on: Control, area: Rect2, brush: Dictionary, tint := Color.WHITE) -> void:
	var side := area.size.x
	match brush.id:
		"hole":
			pass
		"random":
			on.draw_circle(area.get_center(), side * 0.11, FAINT, true, -1.0, true)
		"empty":
			on.draw_rect(area.grow(-side * 0.2), Color(0, 0, 0, 0.45))
			on.draw_rect(area.grow(-side * 0.2), FAINT, false, Widgets.scaled(1))
		"entry":
			var corner := Rect2(area.position, area.size * 0.5)
			on.draw_texture_rect(_pictures.entry, corner, false)
			var top := corner.get_center() + Vector2(0, side * 0.25)
			arrowhead(on, top + Vector2(0, side * 0.2), Vector2.DOWN * side * 0.2, Color.WHITE)
		"countdown":
			var dial := area.position + area.size * 0.68
			on.draw_circle(dial, side * 0.28, Color(0.75, 0.1, 0.2), true, -1.0, true)
			on.draw_circle(dial, side * 0.28, Color.WHITE, false, side * 0.03, true)
			text(on, dial, str(brush.moves), side * 0.34)
		_:
			on.draw_texture_rect(_pictures[brush.id], area, false, tint)


## What is in one cell, from the bottom up. Conveyors and portals are drawn as wholes, apart.
func stack(on: Control, area: Rect2, brushes: Array) -> void:
	var inset := 0.0
	for brush: Dictionary in brushes:
		var fills_cell: bool = brush.id in FILLERS
		if brush.id not in ["conveyor", "portal"]:
			var place := area.grow(-inset) if fills_cell else placed(area, brush.id)
			element(on, place, brush)
		if fills_cell:
			inset += area.size.x * 0.12
		if "weights" in brush:
			weights(on, area, brush.weights)


## For the palette, where a mark has no piece to make room for.
func sample(on: Control, area: Rect2, brush: Dictionary) -> void:
	var part: Rect2 = MARKS.get(brush.id, Rect2(0, 0, 1, 1))
	var size := area.size / part.size
	element(on, Rect2(area.position - part.position * size, size), brush)


func conveyor(on: Control, area: Rect2, heading: Vector2) -> void:
	on.draw_set_transform(area.get_center(), heading.angle())
	on.draw_texture_rect(_pictures.conveyor, Rect2(-area.size / 2, area.size), false)
	on.draw_set_transform(Vector2.ZERO)


## The ends of a portal share a color, as in the game.
func portal(on: Control, entrance: Rect2, exit: Rect2, index: int) -> void:
	var colors: PackedColorArray = _catalog.piece_colors
	var tint := colors[-1 - index % colors.size()]
	on.draw_texture_rect(_pictures.portal, placed(entrance, "portal"), false, tint)
	on.draw_texture_rect(_pictures.portal_exit, placed(exit, "portal_exit"), false, tint)
	var offset := Vector2(0, entrance.size.y * 0.3)
	var from := entrance.get_center() + offset
	var to := exit.get_center() - offset
	on.draw_dashed_line(
		from, to, Color(tint, 0.6), Widgets.scaled(1), Widgets.scaled(4), true, true
	)
	arrowhead(on, to, from.direction_to(to) * entrance.size.x * 0.2, tint)


## The colors that a spawner deals, each as wide as its share.
func weights(on: Control, area: Rect2, shares: Array) -> void:
	var total: float = shares.reduce(func(sum: int, share: int) -> int: return sum + share, 0)
	var strip := Rect2(
		area.position + area.size * Vector2(0.1, 0.82), area.size * Vector2(0.8, 0.1)
	)
	on.draw_rect(strip.grow(1), OUTLINE)
	var left := strip.position
	for index: int in shares.size():
		var width: float = strip.size.x * shares[index] / maxf(total, 1)
		on.draw_rect(Rect2(left, Vector2(width, strip.size.y)), _catalog.piece_colors[index])
		left.x += width


func arrowhead(on: Control, tip: Vector2, along: Vector2, color: Color) -> void:
	var across := along.orthogonal() * 0.6
	if along.length() >= 1:
		on.draw_colored_polygon([tip, tip - along + across, tip - along - across], color)


func text(on: Control, center: Vector2, words: String, height: float, color := Color.WHITE) -> void:
	var font := on.get_theme_font(&"bold", &"EditorFonts")
	var points := maxi(roundi(height), 1)
	var width := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, points).x
	var start := (center + Vector2(-width / 2, points * 0.36)).round()
	if color == Color.WHITE:
		var thickness := roundi(Widgets.scaled(3))
		on.draw_string_outline(font, start, words, 0, -1, points, thickness, OUTLINE)
	on.draw_string(font, start, words, HORIZONTAL_ALIGNMENT_LEFT, -1, points, color)
