@tool
extends HSplitContainer
## The current level: its board or its text, its problems or its rating, and its form.

## Whether the level can be played has become known, or changed.
signal refreshed

const M3BoardView := preload("board/board_view.gd")
const M3Form := preload("form/form.gd")
const Native := preload("native.gd")
const M3PaintTools := preload("board/paint_tools.gd")
const M3Palette := preload("board/palette.gd")
const M3ProblemList := preload("board/problem_list.gd")
const M3RatingPanel := preload("rating/rating_panel.gd")
const M3Selection := preload("board/selection.gd")
const M3Shelf := preload("files/shelf.gd")
const M3TextView := preload("board/text_view.gd")
const Widgets := preload("widgets.gd")

## What native.gd tells of the level as it is shown.
var view := {}
## What it can be painted with.
var brushes: Array = []
var board_view: M3BoardView
var text_view := M3TextView.new()
var form: M3Form
var rating: M3RatingPanel
var tools: M3PaintTools
var selection: M3Selection
var text_toggle: Button

var _shelf: M3Shelf
var _palette: M3Palette
var _problem_list := M3ProblemList.new()
var _form_scroll := ScrollContainer.new()
var _shown: M3Shelf.M3Document
## The stroke that is being painted: its action's name, and its outcome so far.
var _action := ""
var _outcome: Native.M3Outcome
## What [member brushes] and the goals on offer were made from.
var _supplied := []
## The level before and after the latest changes of its size.
var _unresized := PackedByteArray()
var _resized := PackedByteArray()


func _init(shelf: M3Shelf, catalog: Dictionary, palette: M3Palette) -> void:
	_shelf = shelf
	_palette = palette
	size_flags_vertical = SIZE_EXPAND_FILL
	board_view = M3BoardView.new(catalog)
	form = M3Form.new(catalog)
	rating = M3RatingPanel.new(catalog)
	tools = M3PaintTools.new()
	selection = M3Selection.new(shelf, board_view)
	tools.add_child(selection)
	form.tutorial.selected = selection.cells
	_lay_out()
	board_view.stroked.connect(_preview)
	board_view.stroke_ended.connect(_finish_stroke)
	board_view.stroke_canceled.connect(refresh)
	board_view.picked.connect(palette.choose)
	palette.chosen.connect(tools.take_brush)
	selection.made.connect(tools.selector.set_pressed.bind(true))
	tools.selector.toggled.connect(_toggle_selecting)
	rating.pin.toggled.connect(_pin)
	tools.reshaped.connect(_change)
	form.edited.connect(_change.bind(true))
	form.size_edited.connect(_resize)
	form.refused.connect(shelf.failed.emit)
	text_view.typed.connect(_retype)
	text_toggle.toggled.connect(_show_text_or_board.unbind(1))
	rating.judged.connect(_show_problems)
	rating.heat_changed.connect(func(heat: Dictionary) -> void: board_view.heat = heat)
	rating.tune_bar.tuned.connect(
		func(outcome: Native.M3Outcome) -> void: shelf.apply("Tune", outcome)
	)
	_problem_list.pointed.connect(func(cells: Array) -> void: board_view.spotlit = cells)
	_problem_list.clicked.connect(_go_to)


func refresh() -> void:
	board_view.cancel_stroke()
	if _shelf.current != _shown:
		_shown = _shelf.current
		text_toggle.set_pressed_no_signal(false)
		_resized = PackedByteArray()
		board_view.heat = {}
		rating.pin.button_pressed = false
		selection.drop()
		_show_problems([])
	_show(_shelf.current.file)


## Makes steps of the history from what is still being painted or typed.
func flush() -> void:
	if _shelf.current:
		board_view.end_stroke()
		form.flush()


func is_playable() -> bool:
	return "problems" in view and view.problems.is_empty()


func _lay_out() -> void:
	var middle := VBoxContainer.new()
	middle.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(middle)
	var bar := Widgets.row(middle)
	tools.size_flags_horizontal = SIZE_EXPAND_FILL
	bar.add_child(tools)
	text_toggle = Widgets.toggle(bar, &"CodeEdit", "Edit the level as text")
	text_toggle.text = "Text"
	text_toggle.size_flags_horizontal = SIZE_SHRINK_END
	middle.add_child(board_view)
	middle.add_child(text_view)
	# The same room for both, so that the board stays put under the pointer as problems come and go.
	var verdict := MarginContainer.new()
	verdict.add_child(rating)
	verdict.add_child(_problem_list)
	middle.add_child(verdict)
	_form_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_form_scroll.custom_minimum_size.x = Widgets.scaled(228)
	_form_scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_RESERVE
	_form_scroll.follow_focus = true
	_form_scroll.add_child(form)
	add_child(_form_scroll)


func _show(file: PackedByteArray) -> void:
	var was_faulty := not is_playable()
	var library := _shelf.library
	view = Native.describe(file, library.definitions)
	if library.problems:
		view.problems = library.problems
	_supply(file)
	board_view.board = view.get("board", {})
	board_view.steps = view.get("values", {}).get("tutorial", [])
	selection.fit()
	text_view.show_level(view)
	if "values" in view:
		rating.tune_bar.target = view.values.target if view.values.target else 0
		form.show_values(view.values)
		_palette.settings.follow_colors(view.values.dealt)
	else:
		text_toggle.set_pressed_no_signal(true)
	_show_text_or_board()
	# Whether anybody could win is found in the background, and the last word stands until then.
	if view.problems or was_faulty:
		_show_problems(view.problems)
	rating.rate(file, library, "seconds" if view.get("values", {}).get("seconds") else "moves")
	refreshed.emit()


## Brushes for hundreds of elements are not made anew with each stroke.
func _supply(file: PackedByteArray) -> void:
	var library := _shelf.library
	var own: String = view.get("own_definitions", "")
	if _supplied != [library, library.version, own]:
		_supplied = [library, library.version, own]
		var supplies := Native.supplies(file, library.definitions)
		brushes = supplies.brushes
		library.watch(supplies.files)
		_palette.show_brushes(brushes)
		form.offer_goals(supplies.goals)


func _show_text_or_board() -> void:
	var is_text := text_toggle.button_pressed
	text_toggle.disabled = "board" not in view
	text_view.visible = is_text
	board_view.visible = not is_text
	tools.propagate_call(&"set", [&"disabled", is_text])
	_set_usable(form, "values" in view, 0.3)


## Unlike a hidden control, one that is not usable keeps its room.
func _set_usable(control: Control, is_usable: bool, faded_alpha: float) -> void:
	control.modulate.a = 1.0 if is_usable else faded_alpha
	control.mouse_behavior_recursive = (
		MOUSE_BEHAVIOR_INHERITED if is_usable else MOUSE_BEHAVIOR_DISABLED
	)
	control.focus_behavior_recursive = (
		FOCUS_BEHAVIOR_INHERITED if is_usable else FOCUS_BEHAVIOR_DISABLED
	)


func _show_problems(problems: Array) -> void:
	board_view.problems = problems
	board_view.spotlit = []
	text_view.show_problems(problems)
	_problem_list.show_problems(problems)
	_problem_list.visible = not problems.is_empty()
	_set_usable(rating, problems.is_empty(), 0.0)


func _go_to(problem: Dictionary) -> void:
	if "path" in problem:
		EditorInterface.select_file(problem.path)
	elif text_view.visible:
		text_view.go_to(problem)


func _preview(cells: Array[Vector2i], is_erasing: bool) -> void:
	if tools.selector.button_pressed:
		_show_outcome(selection.follow(cells))
		return
	var stroke := tools.stroke(_palette.brush, cells, is_erasing)
	var verb := "Paint" if stroke.ink == Native.Records.Ink.PAINT else "Erase"
	_action = verb if tools.eraser.button_pressed else "%s %s" % [verb, _palette.brush.label]
	_show_outcome(Native.paint(_shelf.current.file, _shelf.library.definitions, stroke))


func _show_outcome(outcome: Native.M3Outcome) -> void:
	_outcome = outcome
	_show(_shelf.current.file if outcome.error else outcome.file)


func _finish_stroke() -> void:
	if tools.selector.button_pressed:
		selection.finish()
	else:
		_shelf.apply(_action, _outcome)


func _toggle_selecting(is_on: bool) -> void:
	if not is_on:
		selection.drop()


func _pin(is_pinned: bool) -> void:
	board_view.pinned = view.get("board", {}).get("cells", {}) if is_pinned else {}


func _change(action: String, edit: Callable, merges := false) -> void:
	_shelf.apply(action, edit.call(_shelf.current.file, _shelf.library.definitions), merges)


## Changes of size that follow each other start from one board, so that cut cells come back.
func _resize(cells: Vector2i) -> void:
	if _shelf.current.file != _resized:
		_unresized = _shelf.current.file
	_shelf.apply("Set Size", Native.resize(_unresized, _shelf.library.definitions, cells))
	_resized = _shelf.current.file


func _retype(text: String) -> void:
	_shelf.apply("Edit Text", Native.with_text(_shelf.current.file, text), true)
