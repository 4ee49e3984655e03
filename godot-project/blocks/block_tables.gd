class_name BlockTables
## The names of the record tables in the save, and what their records are told by.

const STAGE_PREFIX := "stage_"


static func way_table(way: String, rule_set: String) -> String:
	return "%s_%s" % [way, rule_set]


static func stage_table(number: int) -> String:
	return STAGE_PREFIX + str(number)


## The number of the stage whose table this is, or 0.
static func stage_of(table: String) -> int:
	return table.trim_prefix(STAGE_PREFIX).to_int() if table.begins_with(STAGE_PREFIX) else 0


## `time`, `rows` or `score`.
static func figure_of(record: Dictionary) -> String:
	return GameRules.figure_of(record.table.get_slice("_", 0), record.status)


static func is_timed(record: Dictionary) -> bool:
	return figure_of(record) == "time"


static func has_medal(table: String, status: String) -> bool:
	return GameRules.gives_medal(table.get_slice("_", 0), status)


static func result(record: Dictionary) -> String:
	return TimeText.stopwatch(record.milliseconds) if is_timed(record) else str(record.score)
