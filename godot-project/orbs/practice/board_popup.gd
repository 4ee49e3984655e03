class_name BoardPopup
extends Dialog
## A board as text, to type, paste or copy, and the rules to try it under.

signal accepted(text: String, min_run: int, grouping: int)

const LETTER_ORB := Vector2(32, 32)

@onready var _text: TextEdit = %Text


func _ready() -> void:
	super()
	_text.text_changed.connect(_check)
	# Godot's own menu is long, and in English only.
	var menu := _text.get_menu()
	menu.clear()
	menu.add_item(tr("Copy"), TextEdit.MENU_COPY)
	menu.add_item(tr("Paste"), TextEdit.MENU_PASTE)
	menu.add_item(tr("Select all"), TextEdit.MENU_SELECT_ALL)
	_add_letters()
	%Size.chosen.connect(_deal)
	%Use.pressed.connect(func() -> void: accepted.emit(_text.text, %MinRun.value, %Grouping.value))


func present(text: String, board: OrbBoard) -> void:
	%MinRun.value = board.min_run
	%Grouping.value = board.grouping
	_write(text)


func _add_letters() -> void:
	for letter: String in OrbBoardPreview.ORBS:
		%Letters.add_child(Pictures.fitted(OrbArt.of(OrbBoardPreview.ORBS[letter]), LETTER_ORB))
		var label := Label.new()
		label.text = letter
		label.custom_minimum_size.x = LETTER_ORB.x
		%Letters.add_child(label)


## The usual boards are one wider than they are high.
func _deal(columns: int) -> void:
	var dealer := OrbBoard.new()
	dealer.min_run = %MinRun.value
	dealer.start(columns, columns - 1, randi())
	_write(dealer.board_text())
	dealer.free()


func _write(text: String) -> void:
	_text.text = text.replace("/", "\n")
	_check()


func _check() -> void:
	var fault := OrbBoard.check_text(_text.text)
	%Use.disabled = not fault.is_empty()
	# A theme has no outline color for the disabled state.
	%Use.theme_type_variation = &"DisabledPrimaryButton" if %Use.disabled else &"PrimaryButton"
	%Size.value = 0
	%Preview.show_text(_text.text)
	%Verdict.text = _explain(fault.get("cause", "")).format(fault)
	%Verdict.visible = %Verdict.text != ""
	%Letters.visible = not %Verdict.visible


func _explain(cause: String) -> String:
	match cause:
		"not_an_orb":
			return tr("Row {row}, column {column}: {letter} is not one of R G B Y P H.")
		"ragged":
			return tr("Row {row} has {found} orbs, but row {other} has {wanted}.")
		"one_line":
			return tr("One line needs 20, 30 or 42 orbs, not {found}. Give each row a line.")
		"size":
			return tr("This is {columns} × {rows}, but a side must have 3 to 8 orbs.")
	return ""
