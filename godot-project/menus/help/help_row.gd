class_name HelpRow
extends HBoxContainer
## One entry of [HelpPages]: a picture, a name and a line.

const COMPACT_PICTURE := Vector2(76, 64)


## One with a small picture, whose line is never cut short.
static func compact(entry: Array) -> HelpRow:
	var row: HelpRow = load("res://menus/help/help_row.tscn").instantiate()
	row.present(entry)
	row.get_node("Picture").custom_minimum_size = COMPACT_PICTURE
	var line: Label = row.get_node("Words/Line")
	line.max_lines_visible = -1
	line.text_overrun_behavior = TextServer.OVERRUN_NO_TRIMMING
	return row


func present(entry: Array) -> void:
	var picture: HelpPicture = $Picture
	if entry[0] is String:
		picture.compose(entry[0])
	else:
		picture.add_cell(entry[0])
	$Words/Name.text = entry[1]
	$Words/Line.text = entry[2]
