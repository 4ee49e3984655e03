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


## Whether a record is told by its time rather than its score.
static func is_timed(record: Dictionary) -> bool:
	return record.status == "won" and not record.table.begins_with("marathon")


## Whether a game can earn one. A marathon always ends in a loss; any other must be won.
static func has_medal(table: String, status: String) -> bool:
	return status == "won" or table.begins_with("marathon")


static func result(record: Dictionary) -> String:
	return TimeText.stopwatch(record.milliseconds) if is_timed(record) else str(record.score)
