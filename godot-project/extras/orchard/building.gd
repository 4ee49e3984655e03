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
