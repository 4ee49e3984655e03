class_name Chapter
extends Resource
## Ten levels' name and scenery. After the last chapter, they come round again.

const LENGTH := 10
const NAMES: PackedStringArray = ["orchard", "market", "woods", "river", "frost", "festival"]

## English.
@export var title := ""
## Behind its levels. A path, as a backdrop that is kept loaded holds many megabytes.
@export_file_path("*.svg") var backdrop := ""
## What stands on its part of the map: see [Land].
@export var props: Texture2D
@export var ground := Color.WHITE
## The ground's patches, and its edge.
@export var shade := Color.WHITE
@export var has_river := false


## [param index] counts from 0, as does the result.
static func of_level(index: int) -> int:
	@warning_ignore("integer_division")
	return index / LENGTH


static func at(index: int) -> Chapter:
	return load("res://menus/map/chapters/%s.tres" % NAMES[index % NAMES.size()])


## The backdrop of a chapter: its own, unless there are [param others] to go round.
static func backdrop_at(index: int, others: Array[Texture2D]) -> Texture2D:
	return load(at(index).backdrop) if others.is_empty() else others[index % others.size()]
