class_name TextFit
extends Node
## Makes the texts in its parent smaller, until the parent fits on the screen. Some languages need
## more room than English, and buttons keep their size.

const STEP := 0.04
const SMALLEST := 0.6
const FULL_SIZE := &"full_font_size"

## What must stay free at the sides, together.
@export var margin := 0.0

var _share := 1.0
var _last_height := 0.0

@onready var _box: Control = get_parent()


func _ready() -> void:
	_box.minimum_size_changed.connect(set_process.bind(true))
	_box.visibility_changed.connect(set_process.bind(true))


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _share < 1.0:
		_resize(1.0)


func _process(_delta: float) -> void:
	var room := _box.get_viewport_rect().size - Vector2(margin, 0.0)
	while _share > SMALLEST and _box.get_combined_minimum_size().x > room.x:
		_resize(_share - STEP)
	# A wrapped text is far too tall until it has been given its width.
	var height := _box.get_combined_minimum_size().y
	if height <= room.y or _share <= SMALLEST or not _box.is_visible_in_tree():
		set_process(false)
	elif height == _last_height:
		_resize(_share - STEP)
	_last_height = height


## Sets a label's or a button's font to a share of its full size, and to less where a button would
## cut its text off.
static func scale_text(control: Control, share := 1.0) -> void:
	var full: int = control.get_meta(FULL_SIZE, control.get_theme_font_size(&"font_size"))
	control.set_meta(FULL_SIZE, full)
	var font_size := roundi(full * share)
	if control is Button and control.clip_text:
		var frame := control.get_theme_stylebox(&"normal").get_minimum_size().x
		var room := control.custom_minimum_size.x - frame
		var font := control.get_theme_font(&"font")
		var left := HORIZONTAL_ALIGNMENT_LEFT
		while font_size > 1 and font.get_string_size(control.text, left, -1, font_size).x > room:
			font_size -= 1
	control.add_theme_font_size_override(&"font_size", font_size)


func _resize(share: float) -> void:
	_share = share
	for control: Control in _box.find_children("*", "Control", true, false):
		if control is Label or control is Button:
			scale_text(control, share)
