class_name HelpRow
extends HBoxContainer
## One entry of [HelpPages]: a picture, a name and a line.


func present(entry: Array) -> void:
	var picture: HelpPicture = $Picture
	if entry[0] is String:
		picture.compose(entry[0])
	else:
		picture.add_cell(entry[0])
	$Words/Name.text = entry[1]
	$Words/Line.text = entry[2]
