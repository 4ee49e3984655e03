class_name HelpPicture
extends Control
## A few of the game's own pictures in a row, on the board's color.
##
## A recipe is words with spaces between them: a piece as a level file writes it, an element with
## its layers (`ice2`), `orb0` to `orb5`, a booster, one of the constants' keys, `+` or `>`. Words
## joined by `/` lie on top of each other. `#T` is a block of that shape, and stands alone.

const COLORS := "ROYGBP"
const KINDS: Dictionary[String, int] = {
	"": Piece.KIND_PLAIN,
	"-": Piece.KIND_ROW,
	"|": Piece.KIND_COLUMN,
	"*": Piece.KIND_BOMB,
	"+": Piece.KIND_PROPELLER,
}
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
## Where the number on a countdown's dial begins.
const DIAL_BASELINE := Vector2(0.47, 0.32)
const MARGIN := 5.0
const LARGEST := 54.0

## Each picture with its place, in pictures from the row's left end and its middle.
var _parts: Array[Array] = []
var _width := 0.0
var _has_dial := false
var _skin := BoardSkin.new()


func _draw() -> void:
	draw_style_box(get_theme_stylebox(&"panel", &"HelpPicture"), Rect2(Vector2.ZERO, size))
	var unit := minf(LARGEST, (size.x - 2.0 * MARGIN) / maxf(_width, 1.0))
	var origin := size / 2.0 - Vector2(_width * unit / 2.0, 0.0)
	for part: Array in _parts:
		var place: Rect2 = part[1]
		draw_texture_rect(part[0], Rect2(origin + place.position * unit, place.size * unit), false)
	if _has_dial:
		var dial := origin + DIAL_BASELINE * unit
		var font := get_theme_default_font()
		draw_string(font, dial, "5", HORIZONTAL_ALIGNMENT_CENTER, unit / 2.0, roundi(unit * 0.3))


func compose(recipe: String) -> void:
	if recipe.begins_with("#"):
		var tray := BlockTray.new()
		tray.shapes = recipe.trim_prefix("#")
		add_child(tray)
		tray.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, 10)
		return
	_has_dial = recipe.ends_with("countdown")
	for word: String in recipe.split(" "):
		if word in MATCHES:
			_add_match(_texture_of(MATCHES[word][0]), MATCHES[word].slice(1))
			continue
		var width := SIGN_WIDTH if word in SIGNS else 1.0
		for layer: String in word.split("/"):
			_parts.append([_texture_of(layer), Rect2(_width, -width / 2.0, width, width)])
		_width += width


func _add_match(texture: Texture2D, rows: Array) -> void:
	var columns: int = rows[-1].length()
	var cell := MATCH_WIDTH / maxf(maxi(columns, rows.size()), 2.6)
	var corner := Vector2(_width + (MATCH_WIDTH - columns * cell) / 2.0, -rows.size() * cell / 2.0)
	for row: int in rows.size():
		for column: int in rows[row].length():
			var place := Rect2(corner + Vector2(column, row) * cell, Vector2(cell, cell))
			_parts.append([texture, place])
	_width += MATCH_WIDTH


func _texture_of(word: String) -> Texture2D:
	for pictures: Dictionary in [SIGNS, ICONS, Boosters.ICONS]:
		if word in pictures:
			return pictures[word]
	if word == "@":
		return _skin.get_piece_texture(0, Piece.KIND_RAINBOW)
	if word[0] in COLORS:
		return _skin.get_piece_texture(COLORS.find(word[0]), KINDS[word.substr(1)])
	if word.begins_with("orb"):
		return EnemyArt.orb(word.to_int())
	return _skin.get_element_texture(word.rstrip("123"), maxi(word.to_int(), 1))
