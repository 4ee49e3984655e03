class_name Dialog
extends CenterContainer
## The card, ribbon and close button that every popup inherits. A [PopupStack] shows it.

## The close button, Escape or Back. Whoever opened the popup decides what follows.
signal dismissed

const EASE_IN_SECONDS := 0.3
const EASE_OUT_SECONDS := 0.12
const SMALL := 0.75
## How much longer than its easing a popup that ends play ignores the keys.
const DEAF_SECONDS := 0.5

## Its name for `--probe`.
@export var id := ""
## What the keyboard presses first.
@export var first_focus: Control
## It opens unasked, so the first presses were meant for the game, and it ignores them.
@export var ends_play := false

var _easing: Tween
var _is_deaf := false

@onready var heading: Label = %Heading


func _ready() -> void:
	%Close.pressed.connect(dismissed.emit)
	$Card.add_child(TextFit.new())
	_is_deaf = ends_play


func _input(event: InputEvent) -> void:
	if _is_deaf and visible and (event.is_action(&"ui_accept") or event.is_action(&"ui_cancel")):
		get_viewport().set_input_as_handled()


## Clicks wait for the end, so that a tap meant for the board presses nothing here.
func ease_in() -> void:
	show()
	modulate.a = 0.0
	scale = Motion.swollen(SMALL)
	mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	_restart_easing().set_ease(Tween.EASE_OUT)
	_easing.tween_property(self, "modulate:a", 1.0, EASE_IN_SECONDS / 2.0)
	_easing.tween_property(self, "scale", Vector2.ONE, EASE_IN_SECONDS).set_trans(Tween.TRANS_BACK)
	_easing.chain().tween_callback(set_mouse_behavior_recursive.bind(MOUSE_BEHAVIOR_INHERITED))
	if _is_deaf:
		_easing.tween_callback(func() -> void: _is_deaf = false).set_delay(DEAF_SECONDS)
	ButtonFeel.focus(first_focus)


## Makes way for another popup. The focus will come back to where it is.
func step_aside() -> void:
	var focused := get_viewport().gui_get_focus_owner()
	if focused and is_ancestor_of(focused):
		first_focus = focused
	hide()


func ease_out_and_free() -> void:
	_is_deaf = false
	mouse_behavior_recursive = MOUSE_BEHAVIOR_DISABLED
	focus_behavior_recursive = FOCUS_BEHAVIOR_DISABLED
	_restart_easing()
	_easing.tween_property(self, "modulate:a", 0.0, EASE_OUT_SECONDS)
	_easing.tween_property(self, "scale", Motion.swollen(SMALL), EASE_OUT_SECONDS)
	_easing.chain().tween_callback(queue_free)


func is_easing() -> bool:
	return _easing != null and _easing.is_running()


func _restart_easing() -> Tween:
	if _easing:
		_easing.kill()
	_easing = create_tween().set_parallel()
	return _easing
