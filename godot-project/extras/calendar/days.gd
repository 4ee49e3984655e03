extends RefCounted
## The daily levels that are won, as the save has them. A day is a count of days since 1970.

const DAY_SECONDS := 86400
const WEEK := 7

## By day.
var stars: Dictionary[int, int] = {}


func _init(save: SaveManager) -> void:
	var records: Dictionary = save.get_value("records", "daily_stars", {})
	for number: int in records:
		var digits := "%08d" % number
		var parts := [digits.left(-4).to_int(), digits.substr(4, 2).to_int(), number % 100]
		if (
			records[number] > 0
			and digits.length() == 8
			and parts[0] > 0
			and parts[1] in range(1, 13)
		):
			var day: int = first_of(parts[0] * 12 + parts[1] - 1) + parts[2] - 1
			# An edited save may name a day that there is not.
			if date_of(day).replace("-", "") == digits:
				stars[day] = records[number]


static func day_of(date: String) -> int:
	return floori(float(Time.get_unix_time_from_datetime_string(date)) / DAY_SECONDS)


static func date_of(day: int) -> String:
	return Time.get_date_string_from_unix_time(day * DAY_SECONDS)


## A month is a count of months since the year 0.
static func month_of(day: int) -> int:
	var date := Time.get_date_dict_from_unix_time(day * DAY_SECONDS)
	return date.year * 12 + date.month - 1


static func first_of(month: int) -> int:
	return day_of("%04d-%02d-01" % [floori(month / 12.0), month % 12 + 1])


static func weekday_of(day: int) -> int:
	return Time.get_date_dict_from_unix_time(day * DAY_SECONDS).weekday


## The won days in a row around [param today]. A streak waits for today's level until midnight, and
## days that are ahead of a clock which was set back still count.
func streak(today: int) -> int:
	var last := today if today in stars else today - 1
	while last in stars and last + 1 in stars:
		last += 1
	return _run_up_to(last)


func in_a_row(count: int) -> String:
	return tr_n("%d day in a row", "%d days in a row", count) % count


func best_streak() -> int:
	var best := 0
	for day: int in stars:
		if day + 1 not in stars:
			best = maxi(best, _run_up_to(day))
	return best


func _run_up_to(last: int) -> int:
	var run := 0
	while last - run in stars:
		run += 1
	return run
