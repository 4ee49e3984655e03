@tool
extends VBoxContainer
## Defines an element, or changes one: its traits, beside a board to try them on.

## [param element] is the name of the one that was saved, or empty.
signal closed(element: String)

const M3Library := preload("../files/library.gd")
const Native := preload("../native.gd")
const M3Shelf := preload("../files/shelf.gd")
const M3TraitForm := preload("trait_form.gd")
const Widgets := preload("../widgets.gd")
const REDEAL_SECONDS := 0.25

var form: M3TraitForm
## Null while another program has the focus.
var board: GameBoard
var refusal := Widgets.note()

var _shelf: M3Shelf
var _library: M3Library
## The level whose own element this is, if it is not the folder's.
var _document: M3Shelf.M3Document
var _is_new: bool
var _save: Button
var _text := TextEdit.new()
var _room := MarginContainer.new()
var _redeal := Timer.new()
## What native.gd made of the last traits that were sound.
var _draft := {}


## [param element] is empty for a new one. [param brushes] are those of the current level.
func _init(shelf: M3Shelf, catalog: Dictionary, brushes: Array, element: String) -> void:
	_shelf = shelf
	_library = shelf.library
	_is_new = element.is_empty()
	size_flags_horizontal = SIZE_EXPAND_FILL
	var is_it := func(brush: Dictionary) -> bool: return brush.get("element") == element
	if brushes.filter(is_it).any(func(brush: Dictionary) -> bool: return brush.is_own):
		_document = shelf.current
	form = M3TraitForm.new(catalog, brushes, _library.folder)
	if _is_new:
		form.show_new()
	else:
		form.show_element(element, Native.traits_of(_level(), _library.definitions, element))
	_lay_out()
	form.edited.connect(_check)
	form.refused.connect(_refuse)
	_library.changed.connect(_check)
	_redeal.one_shot = true
	_redeal.wait_time = REDEAL_SECONDS
	_redeal.timeout.connect(_deal)
	add_child(_redeal)


func _ready() -> void:
	_set_up_board()
	_check()
	form.take_focus()


## Godot reloads a rebuilt library as it gets the focus back, and would crash if a tween of the
## board still held that library's code.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and board:
		board.queue_free()
		board = null
	elif what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_set_up_board.call_deferred()


## Writes the definition, unless it is refused.
func save() -> void:
	form.flush()
	_library.look_at_disk()
	if not _check():
		return
	var file := _document.file if _document else _library.file
	var outcome := Native.define(file, _draft.library, form.element(), _document != null)
	var error := outcome.error
	if not error:
		error = _shelf.define("Define " + form.element(), _document, _library, outcome.file)
	if error:
		_refuse(error)
	else:
		closed.emit(form.element())


func _level() -> PackedByteArray:
	return _document.file if _document else PackedByteArray()


func _lay_out() -> void:
	var bar := Widgets.row(self)
	Widgets.heading(bar, "New Element" if _is_new else "Element")
	var path := _document.path if _document else _library.path
	var where := Widgets.label(bar, "in " + path.trim_prefix("res://"))
	where.modulate.a = 0.7
	where.size_flags_horizontal = SIZE_EXPAND_FILL
	where.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	Widgets.button(bar, "Cancel", "", closed.emit.bind(""))
	_save = Widgets.icon_button(bar, &"Save", "Save it, and choose its brush (Ctrl+S)", save)
	_save.text = "Save Element"
	_save.theme_type_variation = &""
	var halves := HSplitContainer.new()
	halves.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(halves)
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_RESERVE
	scroll.size_flags_horizontal = SIZE_EXPAND_FILL
	scroll.size_flags_stretch_ratio = 1.2
	scroll.follow_focus = true
	scroll.add_child(form)
	halves.add_child(scroll)
	halves.add_child(_made_trial())


func _made_trial() -> Control:
	var trial := VBoxContainer.new()
	trial.size_flags_horizontal = SIZE_EXPAND_FILL
	var bar := Widgets.row(trial)
	Widgets.label(bar, "Try it: drag a piece.").size_flags_horizontal = SIZE_EXPAND_FILL
	Widgets.icon_button(bar, &"Reload", "Start with a new board", _deal).text = "Deal Again"
	_room.clip_contents = true
	_room.size_flags_vertical = SIZE_EXPAND_FILL
	_room.size_flags_stretch_ratio = 2.5
	trial.add_child(_room)
	# The two share their room, so that the board stays put while one types.
	var verdict := MarginContainer.new()
	verdict.size_flags_vertical = SIZE_EXPAND_FILL
	trial.add_child(verdict)
	_text.editable = false
	_text.accessibility_name = "The definition as text"
	_text.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_text.add_theme_font_override(&"font", Widgets.code_font())
	verdict.add_child(_text)
	refusal.size_flags_vertical = SIZE_FILL
	refusal.clip_text = true
	Widgets.tint(refusal, &"error_color")
	verdict.add_child(refusal)
	return trial


func _set_up_board() -> void:
	if board:
		return
	board = GameBoard.new()
	board.autostart = false
	board.hint_delay = 0
	board.game_ended.connect(_redeal.start.unbind(1))
	_room.add_child(board)
	Native.wake(board)
	_redeal.start()


## Returns whether the rules take the definition.
func _check() -> bool:
	var wish := {"name": form.element(), "traits": form.traits(), "is_new": _is_new}
	var draft := Native.draft(_level(), _library.definitions, wish)
	if _library.problems:
		draft = {"error": "Mend %s first: it has problems." % _library.path}
	_refuse(draft.get("error", ""))
	_save.disabled = "error" in draft
	_room.modulate = Color.DIM_GRAY if "error" in draft else Color.WHITE
	if "error" not in draft:
		_draft = draft
		_text.text = draft.text
		_library.watch(draft.files)
		form.show_pictures(draft.pictures)
		_redeal.start()
	return "error" not in draft


func _refuse(words: String) -> void:
	refusal.text = words
	refusal.visible = not words.is_empty()
	_text.visible = words.is_empty()


func _deal() -> void:
	if not board or _draft.is_empty():
		return
	var error := Native.deal_sampler(board, _draft.library, _draft.name)
	if error and not refusal.visible:
		_refuse("It can be saved, but not tried on this board: " + error)
