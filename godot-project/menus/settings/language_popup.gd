class_name LanguagePopup
extends Dialog
## A button for each language, under its own name.

signal chosen(locale: String)

const BUTTON_SIZE := Vector2(190, 62)
## More languages scroll.
const TALLEST := 410.0


func present(current: String) -> void:
	var group := ButtonGroup.new()
	for locale: String in Languages.all():
		var button := Button.new()
		button.name = Languages.english_name_of(locale)
		button.text = Languages.name_of(locale)
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		button.theme_type_variation = &"ChoiceButton"
		button.custom_minimum_size = BUTTON_SIZE
		button.size_flags_horizontal = SIZE_EXPAND_FILL
		# A drag that begins on it scrolls.
		button.mouse_filter = MOUSE_FILTER_PASS
		button.toggle_mode = true
		button.button_group = group
		button.button_pressed = locale == current
		button.pressed.connect(chosen.emit.bind(locale))
		%Choices.add_child(button, true)
	first_focus = group.get_pressed_button()
	ButtonFeel.focus(first_focus)
	%Scroll.custom_minimum_size.y = minf(
		%Choices.get_parent().get_combined_minimum_size().y, TALLEST
	)
