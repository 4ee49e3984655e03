extends RefCounted
## Counts the first-try wins in a row from the stars, so that a win needs no write of its own.
## All that is kept is where the count began: how many levels were won then, and which were failed.

const KEY := "since"

var _manager: GameManager
var _save: SaveManager


func _init(manager: GameManager, save: SaveManager) -> void:
	_manager = manager
	_save = save


func count() -> int:
	var won := _won_levels()
	var since := _read(won)
	return won.size() - since.wins - since.failed.filter(won.has).size() if since else 0


## Begins to count from here, unless a count is under way.
func begin() -> void:
	var won := _won_levels()
	if not _read(won):
		_write(won, [])


## Ends the streak, unless the level is won. Its win will not be a first try.
func fail(number: int) -> void:
	var won := _won_levels()
	if number not in won:
		var failed: Array = _read(won).get("failed", [])
		failed = failed.filter(func(it: int) -> bool: return it != number and it not in won)
		_write(won, failed + [number])


func _won_levels() -> Array[int]:
	var levels := _manager.get_levels()
	var stars := _manager.get_progress()
	var won: Array[int] = []
	for index: int in levels.size():
		if stars[index] > 0:
			won.append(levels[index])
	return won


## Empty if it is missing, or does not fit the stars.
func _read(won: Array[int]) -> Dictionary:
	var since: Dictionary = _save.get_value(_section(), KEY, {})
	if since.get("wins") is not int or since.get("failed") is not Array:
		return {}
	since.failed = since.failed.filter(func(it: Variant) -> bool: return it is int)
	var most: int = won.size() - since.failed.filter(won.has).size()
	return since if since.wins >= 0 and since.wins <= most else {}


func _write(won: Array[int], failed: Array) -> void:
	_save.set_value(_section(), KEY, {"wins": won.size(), "failed": failed})


func _section() -> String:
	return ("streak." + _manager.progress_name).trim_suffix(".")
