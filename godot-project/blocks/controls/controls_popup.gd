class_name BlockControlsPopup
extends Dialog
## The tabs for the keyboard, the gamepad and auto-repeat.

## A change was not made, for this reason.
signal refused(why: String)

enum Tab { KEYBOARD, GAMEPAD, HANDLING }

@onready var _bindings_page: BlockBindingsPage = %BindingsPage
@onready var _handling_page: BlockHandlingPage = %HandlingPage


func _ready() -> void:
	super()
	%Tabs.chosen.connect(_show_tab)
	_bindings_page.refused.connect(refused.emit)
	_bindings_page.listening_changed.connect(_show_hint)
	%Reset.pressed.connect(_reset_tab)


func edit(bindings: BlockBindings, handling: BlockHandling, is_pad: bool) -> void:
	_bindings_page.edit(bindings)
	_handling_page.edit(handling)
	var tab := Tab.GAMEPAD if is_pad else Tab.KEYBOARD
	_show_tab(tab)
	first_focus = %Tabs.get_child(tab)
	ButtonFeel.focus(first_focus)


func _show_tab(tab: Tab) -> void:
	%Tabs.value = tab
	_bindings_page.show_device(tab == Tab.GAMEPAD)
	_bindings_page.visible = tab != Tab.HANDLING
	_handling_page.visible = tab == Tab.HANDLING


func _reset_tab() -> void:
	if %Tabs.value == Tab.HANDLING:
		_handling_page.reset()
	else:
		_bindings_page.reset(%Tabs.value == Tab.GAMEPAD)


func _show_hint(is_listening: bool) -> void:
	%Hint.visible = is_listening
	%Reset.visible = not is_listening
