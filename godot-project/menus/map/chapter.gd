class_name Chapter
extends Resource
## A chapter's scenery, and its name if the campaign gives it none. After the last, they come round
## again.

const NAMES: PackedStringArray = [
	"orchard",
	"market",
	"woods",
	"river",
	"frost",
	"festival",
	"bay",
	"quarry",
	"meadow",
	"marsh",
	"hollow",
	"canyon",
	"castle",
	"garden",
	"clouds",
]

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


## The one of [param chapters] that has the level at [param index] of the order of play, or else the
## nearest. They are as [method GameManager.get_chapters] gives them.
static func of_level(index: int, chapters: Array[Dictionary]) -> int:
	var is_before := func(a: Dictionary, b: Dictionary) -> bool: return a.first < b.first
	return maxi(chapters.bsearch_custom({"first": index}, is_before, false) - 1, 0)


static func at(index: int) -> Chapter:
	return load("res://menus/map/chapters/%s.tres" % NAMES[index % NAMES.size()])


## The backdrop of a chapter: its own, unless there are [param others] to go round.
static func backdrop_at(index: int, others: Array[Texture2D]) -> Texture2D:
	return load(at(index).backdrop) if others.is_empty() else others[index % others.size()]
