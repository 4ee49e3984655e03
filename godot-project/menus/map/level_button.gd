class_name LevelButton
extends Button
## One level on the map: locked, open with its stars, or the one to play next.

## The font size times the digits that fit on it.
const TEXT_ROOM := 72.0

## What players call it: its place in the order of play.
var place := 1:
	set(value):
		place = value
		text = str(value)
		if text.length() > 2:
			add_theme_font_size_override(&"font_size", roundi(TEXT_ROOM / text.length()))

@onready var _stars: StarRow = $Stars
@onready var _halo: Control = $Halo


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_describe()


func show_state(unlocked: bool, stars: int, is_current: bool) -> void:
	disabled = not unlocked
	focus_mode = FOCUS_ALL if unlocked else FOCUS_NONE
	theme_type_variation = &"CurrentLevelButton" if is_current else &"OpenLevelButton"
	_stars.visible = stars > 0
	_stars.earned = stars
	_halo.visible = is_current
	$Lock.visible = not unlocked
	if is_current:
		Motion.breathe(_halo, 1.18, 1.4)
	_describe()


func _describe() -> void:
	accessibility_name = tr("Level %d") % place
	accessibility_description = tr("Locked") if disabled else tr("Stars: %d") % _stars.earned
