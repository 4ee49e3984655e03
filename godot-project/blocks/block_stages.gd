class_name BlockStages
extends Node
## The stage files: `01.toml`, `02.toml` and so on, up to the first that is missing.

@export_dir var folder := "res://blocks/stages"


func path_of(number: int) -> String:
	return folder.path_join("%02d.toml" % number)


func count() -> int:
	var found := 0
	while FileAccess.file_exists(path_of(found + 1)):
		found += 1
	return found
