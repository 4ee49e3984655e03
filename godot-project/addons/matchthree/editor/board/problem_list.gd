@tool
extends ScrollContainer
## A level's problems, in the words of `matchthree check`. One with a `path` is in that file.

## The cells of the problem under the pointer; none when it leaves.
signal pointed(cells: Array)
signal clicked(problem: Dictionary)

const Widgets := preload("../widgets.gd")
## Labels that wrap are slow to lay out, and the first problems usually cause the rest.
const MOST := 20

var _problems: Array = []
var _rows := VBoxContainer.new()


func _init() -> void:
	horizontal_scroll_mode = SCROLL_MODE_DISABLED
	_rows.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(_rows)


func show_problems(problems: Array) -> void:
	if problems == _problems:
		return
	_problems = problems
	Widgets.empty(_rows)
	for problem: Dictionary in problems.slice(0, MOST):
		_add_row(problem)
	if problems.size() > MOST:
		Widgets.label(_rows, "and %d more" % (problems.size() - MOST))


func _add_row(problem: Dictionary) -> void:
	var row := Widgets.row(_rows)
	row.tooltip_text = "Line %d, column %d" % [problem.line, problem.column]
	row.mouse_entered.connect(pointed.emit.bind(problem.cells))
	row.mouse_exited.connect(pointed.emit.bind([]))
	row.gui_input.connect(_on_row_input.bind(problem))
	var icon := Widgets.picture(row, Widgets.icon(&"StatusError"))
	icon.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	icon.size_flags_vertical = SIZE_SHRINK_BEGIN
	var words := Widgets.note()
	words.text = problem.message + ("; " + problem.help if problem.help else "")
	if "path" in problem:
		words.text = "%s:%d: %s" % [problem.path.trim_prefix("res://"), problem.line, words.text]
	words.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
	row.add_child(words)


func _on_row_input(event: InputEvent, problem: Dictionary) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		clicked.emit(problem)
