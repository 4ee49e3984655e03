@tool
extends HBoxContainer
## The row of one setting, with the control that its form calls for.

## Null stands for the setting's default.
signal edited(value: Variant)
## Something has been typed, which [param enter] commits.
signal awaited(enter: Callable)
signal entered
signal refused(message: String)

const Numbers := preload("../numbers.gd")
const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")

var control: Control

var _setting: Records.M3Setting
var _value: Variant
## Beside the count of colors, for their names.
var _names: LineEdit


func _init(setting: Records.M3Setting) -> void:
	_setting = setting
	tooltip_text = setting.help
	if setting.form != Records.Form.SWITCH:
		Widgets.row_title(self, setting.title)
	match setting.form:
		Records.Form.LINE:
			control = LineEdit.new()
			control.text_changed.connect(edited.emit)
		Records.Form.SENTENCE, Records.Form.TEXT:
			control = _text_box()
		Records.Form.NUMBER, Records.Form.COLORS:
			control = Widgets.spin(self, setting.title, Vector2(setting.low, setting.high))
			control.value_changed.connect(func(number: float) -> void: edited.emit(int(number)))
		Records.Form.NUMBERS:
			control = _entry(_enter_numbers)
		Records.Form.PERCENT, Records.Form.SEED:
			control = _entry(_enter_number)
		Records.Form.BY_COLOR:
			control = _entry(_enter_colors)
			control.placeholder_text = "red 10, blue 5"
		Records.Form.WORDS:
			control = _entry(_enter_words)
		Records.Form.CHOICE:
			control = Widgets.choice()
			for choice: String in setting.choices:
				Widgets.offer(control, choice.capitalize(), choice)
			control.item_selected.connect(
				func(index: int) -> void: edited.emit(setting.choices[index])
			)
		Records.Form.SWITCH:
			control = CheckBox.new()
			control.text = setting.title
			control.clip_text = true
			control.toggled.connect(edited.emit)
	control.accessibility_name = setting.title
	control.tooltip_text = setting.help
	control.size_flags_horizontal = SIZE_EXPAND_FILL
	if not control.get_parent():
		add_child(control)
	if setting.form == Records.Form.COLORS:
		control.size_flags_horizontal = SIZE_FILL
		_names = _entry(_enter_colors)
		_names.placeholder_text = "or: red 3, teal, blue"
		_names.accessibility_name = "Names of the colors"
		_names.size_flags_horizontal = SIZE_EXPAND_FILL
		add_child(_names)


func show_value(value: Variant) -> void:
	_value = value
	match _setting.form:
		Records.Form.LINE, Records.Form.SENTENCE:
			_show_text(value, control.text.replace("\n", " "))
		Records.Form.TEXT:
			_show_text(value, control.text)
		Records.Form.CHOICE:
			Widgets.select(control, value)
		Records.Form.NUMBER:
			control.set_value_no_signal(value)
		Records.Form.COLORS:
			control.set_value_no_signal(value if value is int else value.size())
			_names.text = "" if value is int else _worded(value)
		Records.Form.SWITCH:
			control.set_pressed_no_signal(value)
		_:
			control.text = "" if value == _setting.usual else _worded(value)


## Spaces at the ends are not kept, and must not vanish while they are being typed.
func _show_text(text: String, typed: String) -> void:
	if typed.strip_edges() != text:
		control.text = text
		if control is TextEdit:
			# Its own undo must not bring back the text of another level.
			control.clear_undo_history()


func _text_box() -> TextEdit:
	var box := TextEdit.new()
	box.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	box.scroll_fit_content_height = true
	box.tab_input_mode = false
	box.text_changed.connect(_edit_text)
	return box


func _edit_text() -> void:
	if control.has_focus():
		edited.emit(control.text)


## A line that counts once it is left or entered.
func _entry(enter: Callable) -> LineEdit:
	var line := LineEdit.new()
	line.placeholder_text = _worded(_setting.usual) if _setting.usual else "none"
	line.text_changed.connect(awaited.emit.bind(enter).unbind(1))
	line.text_submitted.connect(entered.emit.unbind(1))
	line.focus_exited.connect(entered.emit)
	return line


func _enter_numbers() -> void:
	var numbers := []
	for word: String in control.text.replace(",", " ").split(" ", false):
		if not word.is_valid_int() or word.length() > 18:
			refused.emit('"%s" is not a number. Write whole numbers, such as 4, 9.' % word)
			show_value(_value)
			return
		numbers.append(word.to_int())
	edited.emit(null if numbers.is_empty() else numbers)


func _enter_number() -> void:
	var word: String = control.text.replace("%", "").strip_edges()
	if word and not Numbers.is_whole(word):
		refused.emit('"%s" is not a whole number.' % word)
		show_value(_value)
	else:
		edited.emit(null if word.is_empty() else word.to_int() as Variant)


func _enter_words() -> void:
	var words := Array(control.text.replace("，", ",").split(","))
	words = words.map(func(word: String) -> String: return word.strip_edges())
	edited.emit(words.filter(func(word: String) -> bool: return word != ""))


## Names, each with a number if it is not 1. The library tells which are no colors.
func _enter_colors() -> void:
	var line := _names if _names else control as LineEdit
	var numbers := {}
	for word: String in line.text.to_lower().replace_chars(",，=:", 32).split(" ", false):
		if word.is_valid_int() and word.length() < 10 and numbers:
			numbers[numbers.keys().back()] = word.to_int()
		else:
			numbers[word] = 1
	edited.emit(null if numbers.is_empty() else numbers)


func _worded(value: Variant) -> String:
	if value is Dictionary:
		return _worded(
			value.keys().map(func(key: String) -> String: return "%s %d" % [key, value[key]])
		)
	if _setting.form == Records.Form.PERCENT:
		return "%d%%" % value
	return ", ".join(PackedStringArray(value)) if value is Array else str(value)
