class_name OrbBoardPreview
extends Control
## A small picture of the board that is being typed.

const ORBS: Dictionary[String, int] = {
	"R": OrbBoard.ORB_FIRE,
	"G": OrbBoard.ORB_WOOD,
	"B": OrbBoard.ORB_WATER,
	"Y": OrbBoard.ORB_LIGHT,
	"P": OrbBoard.ORB_DARK,
	"H": OrbBoard.ORB_HEART,
}
const GROUND := Color("39357e")
const MARGIN := 6.0
const FADED := 0.35

var _rows: PackedStringArray = []
var _pictures: Dictionary[String, Texture2D] = {}
var _ground := StyleBoxFlat.new()

@onready var _note: Label = $Note


func _ready() -> void:
	for letter: String in ORBS:
		_pictures[letter] = OrbArt.of(ORBS[letter])
	_ground.bg_color = GROUND
	_ground.set_corner_radius_all(14)


func _draw() -> void:
	draw_style_box(_ground, Rect2(Vector2.ZERO, size))
	if _rows.is_empty():
		return
	var cells := Vector2(_rows[0].length(), _rows.size())
	var room := (size - Vector2.ONE * 2.0 * MARGIN) / cells
	var cell := Vector2.ONE * minf(room.x, room.y)
	var corner := (size - cells * cell) / 2.0
	for row: int in _rows.size():
		for column: int in _rows[row].length():
			var picture: Texture2D = _pictures.get(_rows[row][column])
			if picture:
				draw_texture_rect(picture, Rect2(corner + Vector2(column, row) * cell, cell), false)


## Text that is no board leaves the last one there, faded, with a note if it is a shared board that
## cannot be pictured.
func show_text(text: String) -> void:
	var fault := OrbBoard.check_text(text)
	var is_board := fault.is_empty()
	var notes := {
		"unsupported": tr("{letter}: jammers and poison are not supported."),
		"bare_link": tr("This link holds no board. It needs patt= in it."),
	}
	_note.text = notes.get(fault.get("cause"), "").format(fault)
	_note.visible = _note.text != ""
	self_modulate.a = 1.0 if is_board else FADED
	if is_board:
		var reader := OrbBoard.new()
		reader.refill = false
		reader.start_from_text(text, 0)
		_rows = reader.board_text().split("/")
		reader.free()
		queue_redraw()


func rows() -> PackedStringArray:
	return _rows
