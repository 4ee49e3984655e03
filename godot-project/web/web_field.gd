class_name WebField
extends WebNode
## Lays a field of the page over its parent, a [LineEdit] or a [TextEdit], which then draws only
## its frame. A phone's keyboard, the clipboard and input methods work only on a real field.

const HIDDEN_COLORS: Array[StringName] = [
	&"font_color",
	&"font_selected_color",
	&"font_placeholder_color",
	&"caret_color",
	&"selection_color"
]
const ALIGNMENTS: Array[String] = ["left", "center", "right", "justify"]
const STYLE := """position: fixed; left: 0; top: 0; box-sizing: border-box; margin: 0; border: 0;
	outline: 0; background: none; resize: none; transform-origin: 0 0;"""

var _element: JavaScriptObject
var _look := ""
var _style := ""
## The parent's text when the two last agreed.
var _text := ""
var _was_editing := false

@onready var _field: Control = get_parent()
@onready var _line := _field as LineEdit
@onready var _canvas: JavaScriptObject = document.getElementById("canvas")


func _ready() -> void:
	_element = document.createElement("input" if _line else "textarea")
	_element.ariaLabel = tr(_field.accessibility_name)
	_element.placeholder = tr(_field.placeholder_text)
	_element.spellcheck = false
	_element.setAttribute("autocorrect", "off")
	if _line and _line.max_length > 0:
		_element.maxLength = _line.max_length
	_take_over_look()
	listen(_element, "focus", _on_focus.unbind(1))
	listen(_element, "input", _on_typed.unbind(1))
	listen(_element, "keydown", _on_key_down)
	# The key that led here went down in the game.
	listen(_element, "keyup", _pass_on)
	document.body.append(_element)
	_process(0.0)


func _exit_tree() -> void:
	super()
	_give_back_keys()
	_element.remove()


func _process(_delta: float) -> void:
	if _field.text != _text:
		_text = _field.text
		_element.value = _text
	var is_editing := _line.is_editing() if _line else _field.has_focus()
	if _was_editing and not is_editing:
		_give_back_keys()
	var style := _place() if _field.is_visible_in_tree() else "display: none"
	if style != _style:
		_style = style
		_element.style.cssText = STYLE + _look + style
	if is_editing and not _was_editing:
		_take_keys()
	_was_editing = is_editing


## A press that reaches the game is outside the field.
func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed() and _field.has_focus():
		_field.release_focus()


func _take_over_look() -> void:
	var frame := _field.get_theme_stylebox(&"normal")
	var margins := [SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT].map(frame.get_margin)
	_look = "padding: %fpx %fpx %fpx %fpx;" % margins
	_look += (
		"font: %dpx %s, sans-serif;" % [_field.get_theme_font_size(&"font_size"), WebFonts.FAMILY]
	)
	_look += "color: #%s;" % _field.get_theme_color(&"font_color").to_html()
	_look += "text-align: %s;" % ALIGNMENTS[_line.alignment if _line else 0]
	for color: StringName in HIDDEN_COLORS:
		_field.add_theme_color_override(color, Color.TRANSPARENT)


func _place() -> String:
	var to_window := (
		get_viewport().get_final_transform() * _field.get_global_transform_with_canvas()
	)
	var to_page := to_window.scaled(Vector2.ONE / DisplayServer.screen_get_scale())
	var opacity := 1.0
	var item: CanvasItem = _field
	while item:
		opacity *= item.modulate.a
		item = item.get_parent() as CanvasItem
	var is_deaf := _field.get_mouse_filter_with_override() == Control.MOUSE_FILTER_IGNORE
	return (
		"width: %fpx; height: %fpx;" % [_field.size.x, _field.size.y]
		+ "transform: translate(%fpx, %fpx)" % [to_page.origin.x, to_page.origin.y]
		+ " scale(%f); opacity: %f;" % [to_page.get_scale().x, opacity]
		+ ("pointer-events: none" if is_deaf else "")
	)


func _take_keys() -> void:
	if not _element.matches(":focus"):
		_element.focus()


func _give_back_keys() -> void:
	if _element.matches(":focus"):
		_canvas.focus()


func _on_focus() -> void:
	ButtonFeel.focus(_field)
	if _line:
		_line.edit()
	if _field.has_selection():
		_element.select()


func _on_typed() -> void:
	_field.text = _element.value
	_text = _field.text
	if _line:
		_line.text_changed.emit(_text)
	else:
		_field.text_changed.emit()


func _on_key_down(event: JavaScriptObject) -> void:
	var leaving_keys := ["Escape", "Tab"] + (["Enter", "ArrowUp", "ArrowDown"] if _line else [])
	if event.key in leaving_keys and not event.isComposing:
		event.preventDefault()
		_pass_on(event)


func _pass_on(event: JavaScriptObject) -> void:
	_canvas.dispatchEvent(JavaScriptBridge.create_object("KeyboardEvent", event.type, event))
