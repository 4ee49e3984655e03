class_name KeyScroll
extends ScrollContainer
## Scrolls by keys and gamepad while it has the focus. At either end they move the focus on.

## Of the visible height.
const STEPS: Dictionary[StringName, float] = {
	&"ui_up": -0.4, &"ui_down": 0.4, &"ui_page_up": -0.9, &"ui_page_down": 0.9
}


func _ready() -> void:
	focus_mode = FOCUS_ALL
	draw_focus_border = true


func _gui_input(event: InputEvent) -> void:
	for action: StringName in STEPS:
		if event.is_action_pressed(action, true):
			var before := scroll_vertical
			scroll_vertical += roundi(STEPS[action] * size.y)
			if scroll_vertical != before:
				accept_event()
