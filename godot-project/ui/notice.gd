class_name Notice
extends PanelContainer
## A message that drops in where it hides the least, stays a while and takes no input.

const FADE_SECONDS := 0.25
const STAY_SECONDS := 6.0
const BRIEF_SECONDS := 3.0
## In place of seconds.
const UNTIL_PRESSED := 0.0
const DROP := 12.0
const MARGIN := 12.0
## Where the row of buttons at the top of a screen ends.
const TOP_ROW := 68.0
## The group of controls that a notice may stand on, if the edges of the screen are taken.
const PERCHES := &"notice_perches"

var _showing: Tween
## The tween cannot tell: one that has just ended is valid and not running too.
var _awaits_press := false


func _input(event: InputEvent) -> void:
	if event.is_pressed() and _awaits_press:
		_awaits_press = false
		_showing.play()


## Shows [param message] over a smaller [param detail], in place of any earlier one.
func announce(message: String, detail: String, seconds := STAY_SECONDS) -> void:
	%Message.text = message
	%Detail.text = detail
	%Detail.visible = detail != ""
	modulate.a = 0.0
	show()
	if _showing:
		_showing.kill()
	_awaits_press = false
	var drop := 0.0 if Motion.reduced else DROP
	_showing = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	# Whatever came with the news may still be easing in.
	_showing.tween_callback(_place.bind(drop)).set_delay(ScreenStack.EASE_SECONDS)
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS)
	_showing.parallel().tween_property(self, "position:y", drop, FADE_SECONDS).as_relative()
	if seconds == UNTIL_PRESSED:
		_showing.tween_callback(_await_press)
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
	_showing.tween_callback(hide)


func _await_press() -> void:
	_awaits_press = true
	_showing.pause()


func _place(lift: float) -> void:
	size.y = 0.0
	var tops := [MARGIN, get_parent_area_size().y - size.y - MARGIN]
	for perch: Control in get_tree().get_nodes_in_group(PERCHES):
		if perch.is_visible_in_tree():
			var from_global := get_parent_control().get_global_transform().affine_inverse()
			tops.append((from_global * perch.global_position).y - size.y - 2.0)
	tops.append(TOP_ROW + MARGIN)
	var hidden_areas := tops.map(_area_hidden_at)
	position.y = tops[hidden_areas.find(hidden_areas.min())] - lift


## Of the buttons and boards that can be used now.
func _area_hidden_at(top: float) -> float:
	var cover := get_parent_control().get_global_transform() * Rect2(Vector2(position.x, top), size)
	var area := 0.0
	for control: Control in get_parent().find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and control.get_focus_mode_with_override() == FOCUS_ALL:
			area += control.get_global_rect().intersection(cover).get_area()
	return area
