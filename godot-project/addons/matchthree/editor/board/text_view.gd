@tool
extends CodeEdit
## The level's file as text, with the lines of its problems marked.

signal typed(text: String)

const Widgets := preload("../widgets.gd")
const COLORS := "text_editor/theme/highlighting/"

var _shown := ""


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	gutters_draw_line_numbers = true
	accessibility_name = "The level as text"
	text_changed.connect(_tell)
	Widgets.follow_theme(self, _highlight)


func show_level(view: Dictionary) -> void:
	editable = "text" in view
	_shown = view.get("text", "")
	if text != _shown:
		var place := [get_caret_line(), get_caret_column(), scroll_vertical]
		text = _shown
		# Its own undo must not bring back the text of another level.
		clear_undo_history()
		set_caret_line(place[0])
		set_caret_column(place[1])
		scroll_vertical = place[2]


func show_problems(problems: Array) -> void:
	var own := problems.filter(func(problem: Dictionary) -> bool: return "path" not in problem)
	var lines := own.map(func(problem: Dictionary) -> int: return problem.line - 1)
	var mark := Color(Widgets.color(&"error_color"), 0.2)
	for line: int in get_line_count():
		set_line_background_color(line, mark if line in lines else Color.TRANSPARENT)


func go_to(problem: Dictionary) -> void:
	set_caret_line(problem.line - 1)
	set_caret_column(problem.column - 1)
	grab_focus()


func _tell() -> void:
	if editable and text != _shown:
		typed.emit(text)


func _highlight() -> void:
	var settings := EditorInterface.get_editor_settings()
	var highlighter := CodeHighlighter.new()
	highlighter.number_color = settings.get_setting(COLORS + "number_color")
	highlighter.symbol_color = settings.get_setting(COLORS + "symbol_color")
	highlighter.member_variable_color = settings.get_setting(COLORS + "text_color")
	highlighter.add_color_region("#", "", settings.get_setting(COLORS + "comment_color"), true)
	for quote: String in ["'''", '"""', '"', "'"]:
		highlighter.add_color_region(quote, quote, settings.get_setting(COLORS + "string_color"))
	syntax_highlighter = highlighter
