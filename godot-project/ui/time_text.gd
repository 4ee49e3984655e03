class_name TimeText
## How times are written.


## Such as "1:05".
static func clock(seconds: int) -> String:
	@warning_ignore("integer_division")
	return "%d:%02d" % [seconds / 60, seconds % 60]


## Such as "1:05.25".
static func stopwatch(milliseconds: int) -> String:
	@warning_ignore("integer_division")
	return "%s.%02d" % [clock(milliseconds / 1000), milliseconds % 1000 / 10]
