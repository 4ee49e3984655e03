class_name Building
extends Resource
## Something that stars build on a land of the map.

## Its name in the save, of letters, digits and `_`. If it changes, players get their stars back.
@export var id := ""
## English.
@export var title := ""
## 180 × 180, standing on its point 90, 156. A path, so that it is loaded only while in view.
@export_file_path("*.svg", "*.png") var picture := ""
## In stars.
@export_range(0, 30, 1, "or_greater") var price := 3


## What is wrong with it, or nothing.
func find_fault() -> String:
	if id.is_empty() or not ("_" + id).is_valid_ascii_identifier():
		return 'the id "%s" must be made of letters, digits and _' % id
	if price < 0:
		return 'the price of "%s" is below 0' % id
	if not ResourceLoader.exists(picture):
		return 'the picture of "%s" is missing: "%s"' % [id, picture]
	return ""
