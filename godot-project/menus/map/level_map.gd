class_name LevelMap
extends Screen
## The campaign as a road that scrolls, opened at the furthest level. Only what is in view is built,
## so a long campaign costs no more than a short one.

signal level_chosen(number: int)
signal challenges_pressed
signal settings_pressed
## The marker has come to a new level, and it has opened.
signal level_unlocked
## The button of the level with this number has come into view.
signal button_built(button: LevelButton, number: int)

const LEVEL_BUTTON := preload("level_button.tscn")
const MARKER := preload("map_marker.tscn")
const LOCKED := -1
const WALK_SECONDS := 0.7
## For which the new level is shown before its card.
const ARRIVAL_SECONDS := 0.5
const GLIDE_SECONDS := 0.25
## Longer than any show.
const SKIPPED_SECONDS := 3600.0

## Where the keys go to the left of a level. They come back from there to the right.
var left_of_road: Control
## As [method GameManager.get_progress] gave it when the map opened.
var stars: PackedInt32Array = []

var _levels: Array[int] = []
## Those that are built. This and the next two go by a level's index in the order of play.
var _buttons: Dictionary[int, LevelButton] = {}
## Where the marker stands.
var _current := 0
## The levels that the keys are at, and can go to from there.
var _in_reach: Array[int] = []
var _show: Tween
var _glide: Tween

## The stars that have been won. An [Extra] that shows another count of stars hides it.
@onready var star_total: Control = $Stars

@onready var _scroll: ScrollContainer = %Scroll
@onready var _trail: Trail = %Trail
@onready var _marker: MapMarker = MARKER.instantiate()


func _ready() -> void:
	%Back.pressed.connect(back_pressed.emit)
	%Challenges.pressed.connect(challenges_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	_trail.add_child(_marker, false, INTERNAL_MODE_BACK)
	_trail.item_rect_changed.connect(_build_view, CONNECT_DEFERRED)
	_scroll.resized.connect(_center_after_layout)


func _input(event: InputEvent) -> void:
	if is_entering() and event.is_pressed() and not event.is_echo():
		get_viewport().set_input_as_handled()
		_show.custom_step(SKIPPED_SECONDS)


func _exit_tree() -> void:
	leave()


## A ScrollContainer follows drags only where there is a touch screen, so the mouse poses as one.
func enter() -> void:
	Input.emulate_touch_from_mouse = true
	_center_after_layout()


func leave() -> void:
	Input.emulate_touch_from_mouse = false
	_stop_gliding()
	if _show:
		_show.kill()


func is_entering() -> bool:
	return _show != null and _show.is_running()


## The stars in what [method GameManager.get_progress] gives.
static func total_of(progress: PackedInt32Array) -> int:
	return progress.count(1) + 2 * progress.count(2) + 3 * progress.count(3)


## The index of the last open level in it, or -1.
static func furthest_in(progress: PackedInt32Array) -> int:
	return (
		range(GameRules.figures.most_stars + 1)
		. map(func(it: int) -> int: return progress.rfind(it))
		. max()
	)


func show_progress(campaign: GameManager) -> void:
	_levels = campaign.get_levels()
	stars = campaign.get_progress()
	_in_reach = []
	_keep_only([])
	_trail.plan = campaign.get_chapters()
	%StarTotal.text = "%d / %d" % [total_of(stars), _levels.size() * GameRules.figures.most_stars]
	_mark(furthest_in(stars))
	_build_view.call_deferred()


## Walks the marker to the level at [param index] from the one before, opens that level, and calls
## [param then] if there is one. Any press skips to the end.
func walk_to(index: int, then := Callable()) -> void:
	_mark(index)
	_button_at(index).show_state(false, 0, false)
	_walk_along(index - 1.0)
	var walk := begin_show().set_trans(Tween.TRANS_SINE)
	walk.tween_interval(ScreenStack.EASE_SECONDS)
	walk.tween_method(_walk_along, index - 1.0, float(index), WALK_SECONDS)
	walk.tween_callback(_unlock)
	if then.is_valid():
		walk.tween_interval(ARRIVAL_SECONDS)
		walk.finished.connect(then)


## A tween for something that the player watches. Any press skips to its end, and leaving stops it.
func begin_show() -> Tween:
	if _show:
		_show.kill()
	_show = create_tween().set_speed_scale(Motion.speed)
	return _show


## Scrolls until the height [param y] of the [Trail] is in the middle.
func glide_to(y: float, seconds := GLIDE_SECONDS) -> void:
	_stop_gliding()
	_glide = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	var top := roundi(y - _scroll.size.y / 2.0)
	_glide.tween_property(_scroll, "scroll_vertical", top, 0.0 if Motion.reduced else seconds)


func _stop_gliding() -> void:
	if _glide:
		_glide.kill()


## [param index] is -1 if there are no levels.
func _mark(index: int) -> void:
	var before := _current
	_current = index
	_marker.visible = index >= 0 and stars[index] == 0
	if before in _buttons:
		_show_state(before)
	if index >= 0:
		first_focus = _button_at(index)
		_walk_along(index)
		_marker.breathe()


func _walk_along(along: float) -> void:
	_marker.along = along
	_trail.reached = along


func _unlock() -> void:
	_show_state(_current)
	ButtonFeel.focus(first_focus)
	Motion.bump(first_focus, 1.5)
	level_unlocked.emit()


func _build_view() -> void:
	if _levels.is_empty() or _is_centering():
		return
	var view := Rect2(-_trail.position, _scroll.size)
	_trail.show_scenery(view)
	_marker.stand()
	var wanted := _trail.levels_in(view) + _in_reach + [_current]
	_keep_only(wanted)
	for index: int in wanted:
		var button := _button_at(index)
		button.position = _trail.level_point(index) - button.size / 2.0


func _keep_only(wanted: Array) -> void:
	for index: int in _buttons.keys():
		if index not in wanted:
			Retire.control(_buttons[index])
			_buttons.erase(index)


## Builds it if need be.
func _button_at(index: int) -> LevelButton:
	if index not in _buttons:
		var button := LEVEL_BUTTON.instantiate() as LevelButton
		button.name = "Level%d" % _levels[index]
		button.place = index + 1
		button.pressed.connect(level_chosen.emit.bind(_levels[index]))
		button.focus_entered.connect(_follow_keys.bind(index))
		_trail.add_child(button)
		button.position = _trail.level_point(index) - button.size / 2.0
		_buttons[index] = button
		_show_state(index)
		button_built.emit(button, _levels[index])
	return _buttons[index]


func _show_state(index: int) -> void:
	_buttons[index].show_state(stars[index] != LOCKED, maxi(stars[index], 0), index == _current)


## Until the container has been laid out anew, it scrolls within its old size.
func _center_after_layout() -> void:
	if not _is_centering():
		_scroll.sort_children.connect(_center, CONNECT_DEFERRED)
	_scroll.queue_sort()


func _is_centering() -> bool:
	return _scroll.sort_children.is_connected(_center)


func _center() -> void:
	if _is_centering():
		_scroll.sort_children.disconnect(_center)
		_scroll.scroll_vertical = _scroll_centering(_current)
		_build_view.call_deferred()


func _follow_keys(index: int) -> void:
	var button := _buttons[index]
	_in_reach = [index]
	var left: Control = left_of_road if left_of_road else %Back
	button.focus_neighbor_left = button.get_path_to(left)
	if left_of_road:
		left.focus_neighbor_right = left.get_path_to(button)
	button.focus_neighbor_right = button.get_path_to(%Challenges)
	button.focus_neighbor_top = button.get_path_to(_reach(index, 1, %Back))
	button.focus_neighbor_bottom = button.get_path_to(_reach(index, -1, %Challenges))
	button.focus_next = button.focus_neighbor_top
	button.focus_previous = button.focus_neighbor_bottom
	%Back.focus_neighbor_bottom = %Back.get_path_to(button)
	%Challenges.focus_neighbor_left = %Challenges.get_path_to(button)
	_stop_gliding()
	if button.has_focus(true) and scale == Vector2.ONE:
		glide_to(_trail.level_point(index).y)


## The next open level's button in the direction of [param step], or else [param beyond].
func _reach(from: int, step: int, beyond: Control) -> Control:
	var index := from + step
	while index >= 0 and index < stars.size() and stars[index] == LOCKED:
		index += step
	if index < 0 or index == stars.size():
		return beyond
	_in_reach.append(index)
	return _button_at(index)


func _scroll_centering(index: int) -> int:
	return roundi(_trail.level_point(index).y - _scroll.size.y / 2.0)
