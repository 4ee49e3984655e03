@abstract class_name SiteButton
extends Button
## What stands on a site of an [OrchardLand]: a building's plot, or the chest.

var site := 0

var _estate: Estate
var _to_spend := 0

## Makes the picture and the words fit the state.
@abstract func _update() -> void

## Answers a press that changes nothing.
@abstract func nudge() -> void


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_update()


func show_state(estate: Estate, to_spend: int) -> void:
	_estate = estate
	_to_spend = to_spend
	disabled = not estate.is_reached
	focus_mode = FOCUS_NONE if disabled else FOCUS_ALL
	_update()


func place(rect: Rect2) -> void:
	position = rect.position
	size = rect.size
