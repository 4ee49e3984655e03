class_name BlockResultPopup
extends Dialog
## How a game ended, and its rank. Dismissing it leads to the menu.

signal next_pressed
signal restart_pressed
signal watch_pressed
signal save_replay_pressed
signal records_pressed
signal name_typed(player_name: String)


func _ready() -> void:
	super()
	%Next.pressed.connect(next_pressed.emit)
	%Restart.pressed.connect(restart_pressed.emit)
	%Watch.pressed.connect(watch_pressed.emit)
	%SaveReplay.pressed.connect(save_replay_pressed.emit)
	%Records.pressed.connect(records_pressed.emit)
	%Menu.pressed.connect(dismissed.emit)
	%PlayerName.max_length = BlockRecords.NAME_LENGTH
	%PlayerName.text_changed.connect(name_typed.emit)
	%PlayerName.text_submitted.connect(_leave_name.unbind(1))
	%PlayerName.focus_entered.connect(_on_name_focused)
	%PlayerName.gui_input.connect(_on_name_input)


func _unhandled_input(event: InputEvent) -> void:
	var is_typing: bool = %PlayerName.has_focus() and event is InputEventKey
	if (
		not is_typing
		and %Restart.is_visible_in_tree()
		and event.is_action_pressed(BlockBindings.RESTART)
	):
		get_viewport().set_input_as_handled()
		restart_pressed.emit()


func present(well: BlockWell, has_next: bool) -> void:
	var info := well.get_info()
	var is_won := well.get_status() == "won"
	heading.text = _title(well)
	heading.theme_type_variation = &"RibbonLabel" if is_won else &"SadRibbonLabel"
	%Mascots.is_glad = is_won
	%Score.text = str(well.get_score())
	%Rows.text = str(well.get_rows())
	%Time.text = TimeText.stopwatch(well.get_milliseconds())
	var is_timed := GameRules.figure_of(info.way, well.get_status()) == "time"
	if info.goal_score >= 0 and not is_won:
		%Score.text += " / %d" % info.goal_score
	else:
		# The large figure is not told twice.
		(%Time if is_timed else %Score).get_parent().hide()
	if is_timed:
		%Total.text = %Time.text
	else:
		%Total.count_to(well.get_score())
	if is_won:
		%Confetti.burst()
	%Next.visible = has_next
	%Restart.visible = not info.is_replay
	%Restart.theme_type_variation = &"" if has_next else &"PrimaryButton"
	if has_next or info.is_replay:
		first_focus = %Next if has_next else %Menu
		ButtonFeel.focus(first_focus)


## [param rank] is 0 outside the top ten.
func show_rank(rank: int, player_name: String, has_medal: bool) -> void:
	%Ranking.show()
	%Records.show()
	%Rank.text = tr("Rank %d") % rank if rank > 0 else tr("Not in the top ten")
	%Trophy.visible = rank > 0 and has_medal
	%PlayerName.text = player_name


func _title(well: BlockWell) -> String:
	if well.get_info().is_replay:
		return tr("End of replay")
	if well.get_status() == "won":
		return tr("Well done!")
	return tr("Time's up") if well.is_out_of_time() else tr("Game over")


## Godot leaves a field that an arrow has led to deaf until Enter is pressed.
func _on_name_focused() -> void:
	if not InputDevice.is_gamepad():
		%PlayerName.edit(not InputDevice.has_keys())


## Comes before the field's own handling. While it is edited, it would keep up and down to itself.
func _on_name_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_up") or event.is_action_pressed(&"ui_down"):
		%PlayerName.unedit()
	elif event is InputEventKey and event.is_pressed() and event.unicode >= KEY_SPACE:
		%PlayerName.edit()


func _leave_name() -> void:
	ButtonFeel.focus(first_focus)
