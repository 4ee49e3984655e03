@tool
extends VBoxContainer
## Has the generator suggest levels, of which the designer keeps some.

signal closed
## Levels have been written, the first of which is open.
signal added(count: int)

const M3Card := preload("card.gd")
const M3FolderEdits := preload("../files/folder_edits.gd")
const Native := preload("../native.gd")
const M3Shelf := preload("../files/shelf.gd")
const Widgets := preload("../widgets.gd")
const M3WishForm := preload("wish_form.gd")
const CHAPTER_LENGTH := 15

var form: M3WishForm
var cards := HFlowContainer.new()
var chapter := LineEdit.new()

var _shelf: M3Shelf
var _edits: M3FolderEdits
var _catalog: Dictionary
var _library: RefCounted
var _locked: Array[Vector2i] = []
var _jobs := Native.new_jobs()
## Those that wait for a level, by the id of its job.
var _waiting: Dictionary[String, M3Card] = {}
var _add: Button
var _hint := Widgets.note()
var _timer := Timer.new()


func _init(shelf: M3Shelf, edits: M3FolderEdits, catalog: Dictionary) -> void:
	_shelf = shelf
	_edits = edits
	_catalog = catalog
	size_flags_horizontal = SIZE_EXPAND_FILL
	form = M3WishForm.new(catalog.ranges.side)
	_lay_out()
	_timer.wait_time = 0.1
	_timer.timeout.connect(_fetch)
	add_child(_timer)


## [param locked] are the cells of the open level that a variation keeps.
func begin(is_for_chapter: bool, locked: Array[Vector2i]) -> void:
	_locked = locked
	_library = _shelf.library.definitions if _shelf.current else null
	_clear()
	form.offer(Native.supplies(_catalog.starter, _library).brushes)
	form.varies.visible = _shelf.current and not is_for_chapter
	form.varies.button_pressed = form.varies.visible and not locked.is_empty()
	form.mixes.button_pressed = is_for_chapter
	form.plan.waves.button_pressed = is_for_chapter
	chapter.text = "New Chapter" if is_for_chapter else ""
	if is_for_chapter:
		form.count.value = CHAPTER_LENGTH
	else:
		var glance := Native.glance(_shelf.current.file, _library)
		form.plan.first.value = glance.target if glance.target else 60
		form.plan.last.value = form.plan.first.value


func _lay_out() -> void:
	var bar := Widgets.row(self)
	Widgets.icon_button(bar, &"Back", "Go back, and keep none", _close).text = "Back"
	Widgets.heading(bar, "Suggest Levels")
	add_child(form)
	bar = Widgets.row(self)
	Widgets.button(bar, "Generate", "Make a new set of levels.", _generate)
	bar.add_child(_hint)
	Widgets.label(bar, "Chapter")
	chapter.placeholder_text = "none: they join the last"
	chapter.accessibility_name = "Title of the new chapter"
	chapter.custom_minimum_size.x = Widgets.scaled(190)
	bar.add_child(chapter)
	_add = Widgets.button(
		bar, "Add as Drafts", "Write the checked levels after all others.", _add_kept
	)
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(scroll)
	cards.size_flags_horizontal = SIZE_EXPAND_FILL
	for gap: StringName in [&"h_separation", &"v_separation"]:
		cards.add_theme_constant_override(gap, roundi(Widgets.scaled(10)))
	scroll.add_child(cards)


func _clear() -> void:
	_jobs.cancel()
	_waiting = {}
	Widgets.empty(cards)
	_show_state()


func _close() -> void:
	_clear()
	closed.emit()


func _generate() -> void:
	_clear()
	var targets := form.plan.targets(int(form.count.value))
	var cells := Vector2i(form.columns.value, form.rows.value)
	for index: int in targets.size():
		var card := M3Card.new(_catalog.tile_colors, form.varies.button_pressed)
		var wish := [&"generate", _library, cells, form.elements_at(index)]
		if form.varies.button_pressed:
			wish = [&"vary", _shelf.current.file, _library, _locked]
		wish.append(targets[index] / 100.0)
		card.again_wanted.connect(_order.bind(card, wish))
		card.use_wanted.connect(_use.bind(card))
		card.keep.toggled.connect(_show_state.unbind(1))
		cards.add_child(card)
		_order(card, wish)


## [param wish] is a method of the jobs, and its arguments between the id and the seed.
func _order(card: M3Card, wish: Array) -> void:
	var id := str(card.get_instance_id())
	if id not in _waiting:
		_waiting[id] = card
		card.wait()
		_jobs.callv(wish[0], [id] + wish.slice(1) + [randi()])
		_timer.start()
		_show_state()


func _fetch() -> void:
	var done: Dictionary = _jobs.take_done()
	for id: String in done:
		_waiting[id].show_outcome(Native.Records.filled(Native.M3Outcome.new(), done[id]), _library)
		_waiting.erase(id)
	if _waiting.is_empty():
		_timer.stop()
	_show_state()


func _kept() -> Array:
	var is_kept := func(card: M3Card) -> bool: return card.keep.button_pressed and card.file
	return cards.get_children().filter(is_kept)


func _show_state() -> void:
	_add.disabled = not _waiting.is_empty() or _kept().is_empty()
	if _waiting:
		_hint.text = "Still to make: %d." % _waiting.size()
	elif cards.get_child_count():
		_hint.text = "Checked: %d. The arrow under a level replaces it." % _kept().size()
	else:
		var kept := " Cells that a variation keeps: %d." % _locked.size() if _locked else ""
		_hint.text = "Nothing is written until you add levels." + kept


func _use(card: M3Card) -> void:
	_shelf.commit("Use Suggestion", _shelf.current, card.file, false)
	_close()


func _add_kept() -> void:
	var as_draft := func(card: M3Card) -> PackedByteArray:
		var draft := Native.change(card.file, _library, {"status": "draft"})
		return card.file if draft.error else draft.file
	var files := _kept().map(as_draft)
	_clear()
	_edits.create(files, chapter.text.strip_edges())
	added.emit(files.size())
