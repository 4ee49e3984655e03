@tool
extends MenuButton
## What can be done to the levels that are selected in the campaign view.

signal retune_wanted(entries: Array[M3Entry])
signal failed(message: String)

const M3CurvePlan := preload("curve_plan.gd")
const M3FolderEdits := preload("../files/folder_edits.gd")
const Native := preload("../native.gd")
const M3Roster := preload("../files/roster.gd")
const M3Entry := M3Roster.M3Entry  # gdlint: ignore=constant-name
const Widgets := preload("../widgets.gd")

## In the order of play.
var entries: Array[M3Entry] = []:
	set(value):
		entries = value
		disabled = entries.is_empty()
		text = "%d Selected" % entries.size() if entries else "None Selected"
## The latest, while it is shown.
var dialog: ConfirmationDialog

var _roster: M3Roster
var _edits: M3FolderEdits
var _commands: Dictionary[String, Callable] = {
	"Mark Ready": _change_all.bind("Mark Ready", {"status": "ready"}),
	"Mark as Draft": _change_all.bind("Mark as Draft", {"status": "draft"}),
	"Set Targets…": _ask_targets,
	"Retune": func() -> void: retune_wanted.emit(entries),
	"Start or Rename a Chapter Here…": _ask_title,
	"Join Chapter with the One Before": _join,
	"Duplicate": _duplicate,
	"Delete…": _ask_to_delete,
}


func _init(roster: M3Roster, edits: M3FolderEdits) -> void:
	_roster = roster
	_edits = edits
	flat = false
	entries = []
	tooltip_text = "What to do with the selected levels"
	Widgets.follow_theme(self, func() -> void: icon = Widgets.icon(&"GuiOptionArrow"))
	icon_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	for title: String in _commands:
		get_popup().add_item(title)
	get_popup().index_pressed.connect(func(index: int) -> void: _commands.values()[index].call())


func _change_all(action: String, values: Dictionary) -> void:
	_change(action, entries.map(func(_entry: M3Entry) -> Dictionary: return values))


func _change(action: String, values: Array) -> void:
	var before := {}
	var after := {}
	for index: int in entries.size():
		var entry := entries[index]
		var outcome := Native.change(entry.file, _roster.definitions(), values[index])
		if outcome.error:
			failed.emit("%s: %s" % [entry.path, outcome.error])
		elif outcome.file != entry.file:
			before[entry.path] = entry.file
			after[entry.path] = outcome.file
	if after:
		_edits.change(action, before, after)


func _ask_targets() -> void:
	var plan := M3CurvePlan.new()
	if entries[0].glance.target and entries[-1].glance.target:
		plan.first.value = entries[0].glance.target
		plan.last.value = entries[-1].glance.target
	_ask("Set Targets", plan, _set_targets.bind(plan))


func _set_targets(plan: M3CurvePlan) -> void:
	var targets := plan.targets(entries.size())
	_change("Set Targets", targets.map(func(it: int) -> Dictionary: return {"target": it}))


func _chapter() -> Dictionary:
	var has_it := func(chapter: Dictionary) -> bool: return chapter.first <= entries[0].place
	return _roster.chapters.filter(has_it).back() if entries[0].number else {}


func _ask_title() -> void:
	var line := LineEdit.new()
	line.placeholder_text = "The chapter's title"
	line.text = _chapter().title if _chapter().get("first") == entries[0].place else ""
	_ask("Set Chapter", line, func() -> void: _edits.head(entries[0].number, true, line.text))
	dialog.register_text_enter(line)
	line.grab_focus()
	line.select_all()


func _join() -> void:
	if _chapter():
		_edits.head(_roster.entries[_chapter().first].number, false)


func _duplicate() -> void:
	_edits.create(
		entries.map(func(it: M3Entry) -> PackedByteArray: return _edits.draft_of(it.file))
	)


func _ask_to_delete() -> void:
	var what := '"%s"' % entries[0].title() if entries.size() == 1 else "%d levels" % entries.size()
	var words := "Delete %s?\nUndo brings back what is deleted, until Godot is closed." % what
	_ask("Delete", Widgets.label(null, words), _edits.delete.bind(entries))


func _ask(verb: String, content: Control, act: Callable) -> void:
	dialog = ConfirmationDialog.new()
	dialog.title = verb
	dialog.ok_button_text = verb
	dialog.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	dialog.add_child(content)
	dialog.confirmed.connect(act)
	EditorInterface.popup_dialog_centered(dialog, Vector2(Widgets.scaled(320), 0))
	dialog.visibility_changed.connect(dialog.queue_free)
