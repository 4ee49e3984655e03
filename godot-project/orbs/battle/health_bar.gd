class_name HealthBar
extends ProgressBar
## A bar with its number, and an orb at its left end. It turns red when it runs low.

const LOW := 0.3

var _draining: Tween

@onready var _usual_look := theme_type_variation


func _ready() -> void:
	value_changed.connect(_rewrite.unbind(1))


func fill(health: int, orb: Texture2D) -> void:
	if _draining:
		_draining.kill()
	$Orb.texture = orb
	max_value = health
	value = health
	_rewrite()


func show_health(health: int) -> void:
	if _draining:
		_draining.kill()
	_draining = create_tween()
	_draining.tween_property(self, "value", health, 0.18)


func _rewrite() -> void:
	$Number.text = "%d / %d" % [value, max_value]
	theme_type_variation = &"LowBar" if ratio <= LOW else _usual_look
