class_name OrbProgress
extends StageLadder
## The ladder's stages, and what the save keeps of orb mode.

const SECTION := "orbs"

## 0 for no limit.
var drag_seconds: int:
	get:
		return maxi(_save.get_value(SECTION, "drag_seconds", GameRules.figures.drag_seconds), 0)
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
	folder = "res://orbs/stages"
	_save = save


func practice_run() -> int:
	return GameRules.setting("min_run", _save.get_value(SECTION, "practice_run", -1))


func practice_grouping() -> int:
	return GameRules.setting("grouping", _save.get_value(SECTION, "practice_grouping", -1))


func keep_practice_rules(min_run: int, grouping: int) -> void:
	_save.set_value(SECTION, "practice_run", min_run)
	_save.set_value(SECTION, "practice_grouping", grouping)


func stars_of(number: int) -> int:
	return clampi(_save.get_value(SECTION, "stars_%d" % number, 0), 0, GameRules.figures.most_stars)


func is_won(number: int) -> bool:
	return stars_of(number) > 0


func record(number: int, stars: int) -> void:
	if stars > stars_of(number):
		_save.set_value(SECTION, "stars_%d" % number, stars)
