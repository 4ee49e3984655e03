class_name GameRules
## What the game's screens ask of the rules, beyond what the addon's classes tell. The answers come
## from an internal class, which GDScript cannot name.

const FACTS := &"MatchThreeFacts"

## `most_stars`, the `table_length` of records, the usual `orb_board` and its `drag_seconds`. The
## settings `min_run`, `grouping`, `delay`, `rate` and `soft_drop` are each [least, usual, most].
static var figures: Dictionary = ClassDB.class_call_static(FACTS, &"figures")


## [param value] if the setting can have it, or else the usual one.
static func setting(called: String, value: int) -> int:
	var span: Array = figures[called]
	return value if value >= span[0] and value <= span[2] else span[1]


## [param is_won] takes the number of a stage, from 1.
static func is_unlocked(stage: int, is_won: Callable) -> bool:
	return ClassDB.class_call_static(FACTS, &"is_unlocked", stage, is_won)


## The one of [param count] stages to go on with, or 0 if there are none.
static func current_stage(count: int, is_won: Callable) -> int:
	return ClassDB.class_call_static(FACTS, &"current_stage", count, is_won)


## What a game of blocks is ranked by: `time`, `rows` or `score`.
static func figure_of(way: String, status: String) -> String:
	return ClassDB.class_call_static(FACTS, &"ranking", way, status == "won").figure


static func gives_medal(way: String, status: String) -> bool:
	return ClassDB.class_call_static(FACTS, &"ranking", way, status == "won").medal


## Whether it waits for a tap or a swap on the board.
static func is_aimed(booster: String) -> bool:
	return ClassDB.class_call_static(FACTS, &"is_aimed", booster)


## Whether it earns no stars.
static func is_for_score(challenge: String) -> bool:
	return ClassDB.class_call_static(FACTS, &"is_for_score", challenge)


## Whether anything has been done in its game, so that starting over gives that up.
static func has_begun(board: GameBoard) -> bool:
	return ClassDB.class_call_static(FACTS, &"has_begun", board)
