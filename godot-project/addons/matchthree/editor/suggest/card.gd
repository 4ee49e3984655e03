@tool
extends PanelContainer
## One suggested level.

signal again_wanted
signal use_wanted

const Native := preload("../native.gd")
const M3Thumbnail := preload("../campaign/thumbnail.gd")
const Widgets := preload("../widgets.gd")
const SIDE := 184.0

## Empty until there is a level.
var file := PackedByteArray()
var keep: CheckBox

var _picture := Control.new()
var _thumbnail: M3Thumbnail
var _message := Widgets.note()
var _facts: Label
var _use: Button


func _init(tile_colors: PackedColorArray, can_be_used: bool) -> void:
	var column := VBoxContainer.new()
	column.add_theme_constant_override(&"separation", 0)
	add_child(column)
	keep = Widgets.check(column, "", "Whether to add this level", true)
	keep.clip_text = true
	_picture.custom_minimum_size = Vector2.ONE * Widgets.scaled(SIDE)
	_picture.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	_picture.draw.connect(_draw_picture.bind(tile_colors))
	column.add_child(_picture)
	_message.set_anchors_preset(PRESET_FULL_RECT)
	_message.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_message.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	_picture.add_child(_message)
	var bar := Widgets.row(column)
	_facts = Widgets.label(bar, "")
	_facts.size_flags_horizontal = SIZE_EXPAND_FILL
	_facts.clip_text = true
	_use = Widgets.icon_button(bar, &"ImportCheck", "Put this in the open level", use_wanted.emit)
	_use.visible = can_be_used
	Widgets.icon_button(bar, &"Reload", "Suggest another in its place", again_wanted.emit)


func wait() -> void:
	show_outcome(Native.M3Outcome.new(), null)
	_message.text = "…"


func show_outcome(outcome: Native.M3Outcome, library: RefCounted) -> void:
	var glance := Native.glance(outcome.file, library)
	file = outcome.file
	_thumbnail = M3Thumbnail.new(file, library) if file else null
	_message.text = Widgets.sentence(outcome.error) if outcome.error else ""
	_facts.text = "%d%%, %s" % [glance.target, glance.limit] if file else ""
	keep.text = glance.name
	_use.disabled = file.is_empty()
	_picture.queue_redraw()


func _draw_picture(tile_colors: PackedColorArray) -> void:
	if _thumbnail:
		_thumbnail.draw(_picture, Rect2(Vector2.ZERO, _picture.size), tile_colors)
