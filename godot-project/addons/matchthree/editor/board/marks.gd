@tool
extends RefCounted
## Draws what a designer must see and a player does not. All else on a board is the game's drawing.

const Widgets := preload("../widgets.gd")
const FAINT := Color(1, 1, 1, 0.3)
const OUTLINE := Color(0, 0, 0, 0.8)


static func hole(on: Control, area: Rect2) -> void:
	on.draw_rect(area.grow(-area.size.x * 0.06), Color(Widgets.color(&"font_color"), 0.07))


## The game's pictures of a board whose first cell has the area [param first].
static func patches(on: Control, first: Rect2, all: Array) -> void:
	for patch: Dictionary in all:
		var extent: Vector2 = patch.rect.size * first.size
		on.draw_set_transform(first.position + patch.rect.get_center() * first.size, patch.turn)
		on.draw_texture_rect(patch.texture, Rect2(-extent / 2, extent), false, patch.tint)
	on.draw_set_transform(Vector2.ZERO)


## Most brushes have none.
static func of_brush(on: Control, area: Rect2, id: String) -> void:
	var side := area.size.x
	if id == "random":
		on.draw_circle(area.get_center(), side * 0.11, FAINT, true, -1.0, true)
	elif id == "empty":
		on.draw_rect(area.grow(-side * 0.2), Color(0, 0, 0, 0.45))
		on.draw_rect(area.grow(-side * 0.2), FAINT, false, Widgets.scaled(1))
	elif id == "entry":
		var tip := area.position + area.size * Vector2(0.2, 0.36)
		arrowhead(on, tip + Vector2(0, side * 0.06), Vector2.DOWN * side * 0.36, OUTLINE)
		arrowhead(on, tip, Vector2.DOWN * side * 0.26, Color.WHITE)
	elif id.begins_with("."):
		on.draw_circle(area.get_center(), side * 0.22, OUTLINE, true, -1.0, true)
		text(on, area.get_center(), "?", side * 0.36)


## Shows which way a portal leads.
static func way(on: Control, entrance: Rect2, exit: Rect2) -> void:
	var offset := Vector2(0, entrance.size.y * 0.3)
	var from := entrance.get_center() + offset
	var to := exit.get_center() - offset
	var ink := Color(1, 1, 1, 0.6)
	on.draw_dashed_line(from, to, ink, Widgets.scaled(1), Widgets.scaled(4), true, true)
	arrowhead(on, to, from.direction_to(to) * entrance.size.x * 0.2, ink)


## The colors that a spawner deals, each as wide as its share.
static func weights(on: Control, area: Rect2, shares: Array, colors: Array) -> void:
	var total: float = shares.reduce(func(sum: int, share: int) -> int: return sum + share, 0)
	var strip := Rect2(
		area.position + area.size * Vector2(0.1, 0.82), area.size * Vector2(0.8, 0.1)
	)
	on.draw_rect(strip.grow(1), OUTLINE)
	var left := strip.position
	for index: int in shares.size():
		var width: float = strip.size.x * shares[index] / maxf(total, 1)
		on.draw_rect(Rect2(left, Vector2(width, strip.size.y)), colors[index].tint)
		left.x += width


## As large as it can be in [param area], in its own proportions.
static func fitted(on: Control, area: Rect2, picture: Texture2D) -> void:
	var room := area.size / picture.get_size()
	var size := picture.get_size() * minf(room.x, room.y)
	on.draw_texture_rect(picture, Rect2(area.get_center() - size / 2, size), false)


static func arrowhead(on: Control, tip: Vector2, along: Vector2, color: Color) -> void:
	var across := along.orthogonal() * 0.6
	if along.length() >= 1:
		on.draw_colored_polygon([tip, tip - along + across, tip - along - across], color)


static func text(
	on: Control, center: Vector2, words: String, height: float, color := Color.WHITE
) -> void:
	var font := on.get_theme_font(&"bold", &"EditorFonts")
	var points := maxi(roundi(height), 1)
	var width := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, points).x
	var start := (center + Vector2(-width / 2, points * 0.36)).round()
	if color == Color.WHITE:
		var thickness := roundi(Widgets.scaled(3))
		on.draw_string_outline(font, start, words, 0, -1, points, thickness, OUTLINE)
	on.draw_string(font, start, words, HORIZONTAL_ALIGNMENT_LEFT, -1, points, color)
