class_name HelpPicture
extends Control
## A few of the game's own pictures in a row, on the board's color.
##
## A recipe is words with spaces between them: a piece as a level file writes it, a part of the
## ground, `orb0` to `orb5`, a booster, one of the constants' keys, `+` or `>`. Words joined by `/`
## lie on top of each other. `R:ice2` is a cell with a token, and an element with its layers.
## `#T` is a block of that shape, and stands alone.

## The matches that make specials: a color, and rows of cells.
const MATCHES: Dictionary[String, Array] = {
	"row": ["G", "xxxx"],
	"column": ["R", "x", "x", "x", "x"],
	"corner": ["B", "x", "x", "xxx"],
	"five": ["Y", "xxxxx"],
	"square": ["O", "xx", "xx"],
}
const ICONS: Dictionary[String, Texture2D] = {
	"hand": preload("res://art/hand.svg"),
	"arrows": preload("res://art/icons/arrows.svg"),
	"pause": preload("res://art/icons/pause.svg"),
	"controls": preload("res://art/icons/controls.svg"),
}
const SIGNS: Dictionary[String, Texture2D] = {
	"+": preload("res://art/icons/plus.svg"), ">": preload("res://art/icons/right.svg")
}
## Widths, in pictures.
const SIGN_WIDTH := 0.36
const MATCH_WIDTH := 1.35
const MARGIN := 5.0
const LARGEST := 54.0

## Each `texture`, with its `tint` and its `rect`, in cells from the row's left end and its middle.
var _parts: Array[Dictionary] = []
var _width := 0.0
var _height := 1.0
var _skin := BoardSkin.new()


func _draw() -> void:
	draw_style_box(get_theme_stylebox(&"panel", &"HelpPicture"), Rect2(Vector2.ZERO, size))
	var room := (size - Vector2.ONE * 2.0 * MARGIN) / Vector2(maxf(_width, 1.0), _height)
	var unit := minf(LARGEST, minf(room.x, room.y))
	var origin := size / 2.0 - Vector2(_width * unit / 2.0, 0.0)
	for part: Dictionary in _parts:
		var place := Rect2(origin + part.rect.position * unit, part.rect.size * unit)
		draw_texture_rect(part.texture, place, false, part.tint)


func compose(recipe: String) -> void:
	if recipe.begins_with("#"):
		var tray := BlockTray.new()
		tray.shapes = recipe.trim_prefix("#")
		add_child(tray)
		tray.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, 10)
		return
	for word: String in recipe.split(" "):
		if word in MATCHES:
			_add_match(MATCHES[word][0], MATCHES[word].slice(1))
			continue
		var width := SIGN_WIDTH if word in SIGNS else 1.0
		for layer: String in word.split("/"):
			_add(_pictures_of(layer), Vector2(_width, -width / 2.0), width)
		_width += width


## Adds what [method BoardSkin.get_cell_pictures] gives. It may span several cells.
func add_cell(pictures: Array) -> void:
	var span := Vector2.ONE
	for picture: Dictionary in pictures:
		span = span.max(picture.rect.size.floor())
	_add(pictures, Vector2(_width, -span.y / 2.0), 1.0)
	_width += span.x
	_height = maxf(_height, span.y)


## The same form for one texture.
static func whole(texture: Texture2D) -> Array:
	return [{"texture": texture, "rect": Rect2(0, 0, 1, 1), "tint": Color.WHITE}]


func _add(pictures: Array, corner: Vector2, side: float) -> void:
	for picture: Dictionary in pictures:
		var place := Rect2(corner + picture.rect.position * side, picture.rect.size * side)
		_parts.append(picture.merged({"rect": place}, true))


func _add_match(token: String, rows: Array) -> void:
	var columns: int = rows[-1].length()
	var cell := MATCH_WIDTH / maxf(maxi(columns, rows.size()), 2.6)
	var corner := Vector2(_width + (MATCH_WIDTH - columns * cell) / 2.0, -rows.size() * cell / 2.0)
	for row: int in rows.size():
		for column: int in rows[row].length():
			_add(_pictures_of(token), corner + Vector2(column, row) * cell, cell)
	_width += MATCH_WIDTH


func _pictures_of(word: String) -> Array:
	for pictures: Dictionary in [SIGNS, ICONS, BoardBoosters.ICONS]:
		if word in pictures:
			return whole(pictures[word])
	if word.begins_with("orb"):
		return whole(OrbArt.of(word.to_int()))
	if word[0] != word[0].to_upper():
		return whole(_skin.get_element_texture(word))
	var elements := {}
	for element: String in word.split(":").slice(1):
		elements[element.rstrip("0123456789")] = maxi(element.to_int(), 1)
	return _skin.get_cell_pictures(word.get_slice(":", 0), elements)
