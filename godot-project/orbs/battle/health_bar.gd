class_name HealthBar
extends ProgressBar
## A bar with its number, and an orb at its left end. It turns red when it runs low.

const LOW := 0.3

## The number's font size. The orb grows with it.
@export var figure_size := 17

var _draining: Tween

@onready var orb: TextureRect = $Orb
@onready var _usual_look := theme_type_variation


func _ready() -> void:
	$Number.add_theme_font_size_override(&"font_size", figure_size)
	orb.offset_left = -1.3 * figure_size
	orb.offset_right = 0.7 * figure_size
	orb.offset_top = -figure_size
	orb.offset_bottom = figure_size
	value_changed.connect(_rewrite.unbind(1))


func fill(health: int, most: int, emblem: Texture2D) -> void:
	if _draining:
		_draining.kill()
	orb.texture = emblem
	max_value = most
	value = health
	_rewrite()


func show_health(health: int) -> void:
	if _draining:
		_draining.kill()
	_draining = create_tween()
	_draining.tween_property(self, "value", health, 0.18)


func _rewrite() -> void:
	$Number.text = "%d / %d" % [value, max_value]
	$Gloss.set_anchor(SIDE_RIGHT, ratio, true)
	$Gloss.visible = value > 0
	theme_type_variation = &"LowBar" if ratio <= LOW else _usual_look
