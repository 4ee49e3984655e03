class_name OrbProgress
extends RefCounted
## The ladder's stages, and what the save keeps of orb mode.

const SECTION := "orbs"
const DEFAULT_DRAG_SECONDS := 5

var folder := "res://orbs/stages"

## 0 for no limit.
var drag_seconds: int:
	get:
		return maxi(_save.get_value(SECTION, "drag_seconds", DEFAULT_DRAG_SECONDS), 0)
	set(value):
		_save.set_value(SECTION, "drag_seconds", value)

## The board of the last practice, or empty.
var practice_board: String:
	get:
		var text: String = _save.get_value(SECTION, "practice_board", "")
		return text if OrbBoard.check_text(text).is_empty() else ""
	set(value):
		_save.set_value(SECTION, "practice_board", value)

var _save: SaveManager


func _init(save: SaveManager) -> void:
	_save = save


## The stages are numbered from 1, with no gap.
func count() -> int:
	var found := 0
	while FileAccess.file_exists(path_of(found + 1)):
		found += 1
	return found


func practice_run() -> int:
	return clampi(_save.get_value(SECTION, "practice_run", 3), 2, 4)


func practice_grouping() -> int:
	return clampi(_save.get_value(SECTION, "practice_grouping", 0), 0, 1)


func keep_practice_rules(min_run: int, grouping: int) -> void:
	_save.set_value(SECTION, "practice_run", min_run)
	_save.set_value(SECTION, "practice_grouping", grouping)


func path_of(number: int) -> String:
	return folder.path_join("%02d.toml" % number)


func stars_of(number: int) -> int:
	return clampi(_save.get_value(SECTION, "stars_%d" % number, 0), 0, StarRow.COUNT)


func is_unlocked(number: int) -> bool:
	return number == 1 or stars_of(number - 1) > 0 or stars_of(number) > 0


## The first stage that has not been won, or else the last.
func current() -> int:
	for number: int in range(1, count()):
		if stars_of(number) == 0:
			return number
	return count()


func record(number: int, stars: int) -> void:
	if stars > stars_of(number):
		_save.set_value(SECTION, "stars_%d" % number, stars)
