class_name BlocksMenu
extends Screen
## The ways to play, with the best result of each.

signal marathon_chosen
signal sprint_chosen
signal stage_chosen(number: int)
signal rule_set_chosen(rule_set: String)
signal records_pressed
signal controls_pressed
signal settings_pressed

const STAGE_BUTTON := preload("stage_button.tscn")


func _ready() -> void:
	%Back.pressed.connect(back_pressed.emit)
	%Marathon.pressed.connect(marathon_chosen.emit)
	%Sprint.pressed.connect(sprint_chosen.emit)
	%Classic.pressed.connect(rule_set_chosen.emit.bind("classic"))
	%Modern.pressed.connect(rule_set_chosen.emit.bind("modern"))
	%Records.pressed.connect(records_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%Controls.pressed.connect(controls_pressed.emit)


func show_progress(rule_set: String, records: BlockRecords, stages: BlockStages) -> void:
	var is_modern := rule_set == "modern"
	(%Modern if is_modern else %Classic).button_pressed = true
	%ModernHint.visible = is_modern
	%ClassicHint.visible = not is_modern
	_show_best(%MarathonBest, records.get_table(BlockTables.way_table("marathon", rule_set)))
	var sprints := records.get_table(BlockTables.way_table("sprint", rule_set))
	_show_best(%SprintBest, sprints.filter(BlockTables.is_timed))
	for number: int in range(1, stages.count() + 1):
		_show_stage(_button_of(number), stages.is_unlocked(number), stages.is_won(number))


func _show_best(row: Control, table: Array) -> void:
	row.visible = not table.is_empty()
	if row.visible:
		row.get_node("Value").text = BlockTables.result(table[0])


func _show_stage(button: Button, is_open: bool, is_won: bool) -> void:
	button.disabled = not is_open
	button.focus_mode = FOCUS_ALL if is_open else FOCUS_NONE
	button.theme_type_variation = (
		&"CurrentLevelButton" if is_open and not is_won else &"OpenLevelButton"
	)
	button.get_node("Lock").visible = not is_open
	button.get_node("Star").visible = is_won


func _button_of(number: int) -> Button:
	if number > %Stages.get_child_count():
		var button := STAGE_BUTTON.instantiate() as Button
		button.name = "Stage%d" % number
		button.text = str(number)
		button.pressed.connect(stage_chosen.emit.bind(number))
		%Stages.add_child(button)
	return %Stages.get_child(number - 1)
