class_name Pager
extends HBoxContainer
## The title of a page, between buttons that turn to its neighbors. The pages go round.
## A sideways swipe turns them too, and so does pressing on in the direction of a focused button.

signal turned(page: int)

const SHORTEST_SWIPE := 70.0

var _titles: PackedStringArray = []
var _page := 0
var _pressed_at := Vector2.INF


func _ready() -> void:
	$Previous.pressed.connect(_turn.bind(-1))
	$Next.pressed.connect(_turn.bind(1))
	$Previous.gui_input.connect(_turn_on.bind(&"ui_left", -1))
	$Next.gui_input.connect(_turn_on.bind(&"ui_right", 1))


# A finger arrives as the mouse.
func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT or not is_visible_in_tree():
		return
	if click.pressed:
		_pressed_at = click.position
	elif _pressed_at.is_finite():
		var stroke := click.position - _pressed_at
		_pressed_at = Vector2.INF
		if absf(stroke.x) >= maxf(SHORTEST_SWIPE, 2.0 * absf(stroke.y)):
			_turn(1 if stroke.x < 0.0 else -1)


## Emits [signal turned] for the [param first] page.
func open(titles: PackedStringArray, first := 0) -> void:
	_titles = titles
	_page = first
	_turn(0)


func page_count() -> int:
	return _titles.size()


func _turn_on(event: InputEvent, action: StringName, pages: int) -> void:
	if not event.is_action_pressed(action, true):
		return
	accept_event()
	ButtonFeel.focus(get_viewport().gui_get_focus_owner())
	# A stick reports each tremor while it is held.
	if Input.is_action_just_pressed_by_event(action, event):
		_turn(pages)


func _turn(pages: int) -> void:
	_page = posmod(_page + pages, _titles.size())
	%Title.text = _titles[_page]
	%Count.text = "%d / %d" % [_page + 1, _titles.size()]
	turned.emit(_page)
