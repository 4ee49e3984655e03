extends ExtraCase
## Today is Tuesday, April 14, 2026.

const WON := {20260226: 1, 20260227: 2, 20260228: 3, 20260301: 1, 20260412: 2, 20260413: 3}


func test_a_month_shows_its_stars_and_the_streak_waits_for_today() -> void:
	await _open(WON)
	assert_has(texts_in(popups.top()), "April 2026")
	assert_has(texts_in(popups.top()), "2 days in a row · Longest: 4")
	var stars := [11, 12, 13].map(func(it): return node("Day%d" % it).get_node("Stars").earned)
	assert_eq(stars, [0.0, 2.0, 3.0])
	assert_eq(["Day14", "Day15", "Next"].map(buttons().keys().has), [true, false, false])


func test_at_midnight_a_day_opens_and_a_missed_one_ends_the_streak() -> void:
	await _open({20261231: 1}, "2027-01-01")
	assert_has(texts_in(popups.top()), "1 day in a row · Longest: 1")
	device.date = "2027-01-02"
	await frames(65)
	assert_has(texts_in(popups.top()), "0 days in a row · Longest: 1")
	assert_has(buttons(), "Day2")


func test_a_clock_that_is_set_back_hides_no_win() -> void:
	await _open(WON, "2026-02-27")
	assert_has(texts_in(popups.top()), "4 days in a row · Longest: 4")
	await follow("Next Next")
	assert_eq(["Day11", "Day12", "Next"].map(buttons().keys().has), [false, true, false])


func test_a_missed_day_can_be_won_and_mends_the_streak() -> void:
	await _open({20260411: 1, 20260413: 1})
	await follow("Day12 Start")
	assert_eq(manager.challenge, "2026-04-12")
	await finish(true)
	assert_eq(note("DailyNote"), ["3 days in a row", "Longest: 3"])
	await follow("Map Challenges")
	assert_has(texts_in(popups.top()), "Calendar · 3 days in a row")


func test_a_past_days_game_outlasts_a_look_at_todays() -> void:
	await _open({})
	await follow("Day3 Start")
	await make_a_move()
	var left := board.get_snapshot()
	await follow("Pause Map Challenges Daily Close Challenges Calendar Day3")
	assert_eq(board.get_snapshot(), left)


func test_weeks_and_months_follow_the_language() -> void:
	var wanted := {"en": [0, "Sun", "March 2026"], "de": [6, "Mo", "März 2026"]}
	wanted.merge({"ja": [0, "日", "2026年3月"], "pt_BR": [0, "dom", "março de 2026"]})
	wanted.merge({"es": [6, "lun", "marzo de 2026"], "zh_CN": [6, "一", "2026年3月"]})
	for language: String in wanted:
		await _open({}, "2026-03-31", language)
		var shown := [node("Day1").get_index(), node("Weekday1").text, node("Month").text]
		assert_eq(shown, wanted[language])
		assert_has(buttons(), "Day31")


func test_it_goes_back_a_year_and_ignores_days_that_there_are_not() -> void:
	await _open({20260230: 3, 20261301: 1, 7: 2, 99999999: 1, 20260413: 0, 20280229: 9})
	assert_has(texts_in(popups.top()), "0 days in a row · Longest: 0")
	for _month: int in 12:
		await press("Previous")
	assert_eq([node("Month").text, "Previous" in buttons()], ["April 2025", false])


func _open(stars: Dictionary, today := device.date, language := "en") -> void:
	var records := "[records]\ndaily_stars=%s\n" % var_to_str(stars)
	write_file(SAVE_PATH.get_file(), "[progress]\ncurrent_level=1\n" + records)
	device.date = today
	await launch("--lang " + language)
	await follow("Play Challenges Calendar")
