@abstract class_name StageLadder
extends RefCounted
## The files `01.toml`, `02.toml` and so on, up to the first that is missing. A win opens the next.

var folder: String

@abstract func is_won(number: int) -> bool


func path_of(number: int) -> String:
	return folder.path_join("%02d.toml" % number)


func count() -> int:
	var found := 0
	while FileAccess.file_exists(path_of(found + 1)):
		found += 1
	return found


func is_unlocked(number: int) -> bool:
	return GameRules.is_unlocked(number, is_won)


## [param number] is 0 for a loose file, which has none.
func has_next(number: int) -> bool:
	return number > 0 and number < count()


## The first stage that has not been won, or else the last.
func current() -> int:
	return GameRules.current_stage(count(), is_won)
