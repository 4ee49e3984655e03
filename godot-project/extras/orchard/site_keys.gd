class_name SiteKeys
extends Node
## Leads the keys and the gamepad up from the Build button, and along the sites that are in view.

var _map: LevelMap
var _build: Button
var _buttons: Array[SiteButton] = []


func _init(map: LevelMap, build: Button) -> void:
	_map = map
	_build = build
	_build.focus_neighbor_left = _build.get_path_to(map.get_node("%Back"))
	_build.focus_neighbor_bottom = ^"."
	_build.focus_entered.connect(_link)


func adopt(button: SiteButton) -> void:
	_buttons.append(button)
	button.focus_entered.connect(_follow.bind(button))
	button.tree_exiting.connect(_drop.bind(button))
	_link.call_deferred()


func _drop(button: SiteButton) -> void:
	_buttons.erase(button)
	# The keys need somewhere to go on from, and a level's focus would scroll back to it.
	if button.has_focus():
		_take_focus.call_deferred()
	_link.call_deferred()


func _take_focus() -> void:
	var fallback: Control = _build if _build.visible else _map.get_node("%Back")
	if fallback.get_focus_mode_with_override() != Control.FOCUS_NONE:
		ButtonFeel.focus(fallback)


func _follow(button: SiteButton) -> void:
	_link()
	if button.has_focus(true):
		_map.glide_to(button.get_rect().get_center().y)


func _link() -> void:
	var focused := _map.get_viewport().gui_get_focus_owner()
	if focused != _build and focused is not SiteButton:
		return
	var line := _buttons.filter(func(it: SiteButton) -> bool: return not it.disabled)
	line.sort_custom(_is_nearer)
	var back: Control = _map.get_node("%Back")
	if focused == _build:
		var in_view := line.filter(_is_in_view)
		_build.focus_neighbor_top = _build.get_path_to(in_view[0] if in_view else back)
		return
	var index := line.find(focused)
	var level := _build.get_node_or_null(_build.focus_neighbor_right)
	var below: Control = line[index - 1] if index > 0 else _build if _build.visible else back
	focused.focus_neighbor_top = focused.get_path_to(line[mini(index + 1, line.size() - 1)])
	focused.focus_neighbor_bottom = focused.get_path_to(below)
	focused.focus_neighbor_left = focused.get_path_to(back)
	focused.focus_neighbor_right = focused.get_path_to(level if level else back)


func _is_in_view(button: SiteButton) -> bool:
	return _map.get_global_rect().has_point(button.get_global_rect().get_center())


## To the start of the road. A chest comes after the building beside it.
func _is_nearer(button: SiteButton, other: SiteButton) -> bool:
	if button.get_parent() == other.get_parent():
		return button.site < other.site
	return button.position.y > other.position.y
