extends GameCase
## What the HUD, the popups and the sound make of blockers and their goals.

const TASKS: Dictionary[String, String] = {
	"ice = 1": "Break the ice",
	"crates = 1": "Break the crates",
	"moss = 1": "Clear the moss",
	"acorns = 1": "Bring the acorns down",
	"specials = 1": "Set off special pieces",
	"ice = 1\nmoss = 1": "Meet every goal",
}
const MIXED := """moves = 20
pieces = '''
. . . . . A
. . . . . .
. . . . . .
. . . . . .
. . . . . .
C1 M M M M .
'''
ice = '''
. . . . . .
1 . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
'''
[goal]
"""
const OWN := """moves = 30
pieces = '''
. . . . . .
. . . . . .
. . BU . . .
. . . . . .
S S S S S S
'''
[elements]
rock_salt = { kind = "block", token = "S", help = "Salty." }
bush = { kind = "block", token = "BU", breaks = false, on_hit = { give = "purple", amount = 3 } }
[goal]
"""


func test_the_goal_card_names_each_kind_of_goal() -> void:
	for goals: String in TASKS:
		use_levels([MIXED + goals])
		await launch("--level 1")
		assert_eq(node("Task").text, TASKS[goals])


func test_a_card_explains_what_is_new_until_a_level_with_it_is_won() -> void:
	var ticking := MIXED.replace("[goal]", "countdowns = { a1 = 9 }\nportals = ['b5-c1']\n[goal]")
	use_levels([ticking + "score = 1", ticking + "specials = 1"])
	await launch("--level 1")
	assert_eq(_lessons(), ["Countdown", "Ice", "Crate", "Moss", "Acorn", "Portal"])
	assert_has("".join(texts_in(node("Lessons"))), "At 0, it makes you lose the level.")
	assert_true(game.get_viewport_rect().encloses(node("Start").get_global_rect()))
	await press("Start")
	await play_to_the_end()
	await launch("--level 2")
	assert_eq(_lessons(), ["Countdown", "Specials"])


func test_the_daily_card_explains_every_element_of_its_level() -> void:
	await launch()
	var explained := 0
	for day: int in range(10, 17):
		game.get_node("%SwapMode")._play_challenge("2026-03-%d" % day)
		await rest()
		for element: Dictionary in board.get_level_info().elements:
			explained += int(assert_has(_lessons(), element.name.capitalize()))
	assert_true(explained > 0)


func test_a_levels_own_elements_are_on_its_card_and_in_the_help() -> void:
	use_levels([OWN + 'rock_salt = "all"'])
	await launch("--level 1")
	assert_eq([node("Task").text, _lessons()], ["Goal: Rock salt", ["Rock salt", "Bush"]])
	await follow("Start Pause Help")
	var bush := (
		"Hit it with a match beside it or a blast. It never breaks. "
		+ "When it is hit, it gives you purple."
	)
	assert_eq(Array(texts_in(node("Entries"))), ["Bush", bush, "Rock salt", "Salty."])
	await launch("--level 1 --lang zh")
	assert_has(texts_in(node("Lessons")), "在旁边消除或爆炸可以击中它。它永远不会碎。被击中时，它会给你紫色。")


func test_what_an_element_counts_for_or_gives_flies_to_its_goal() -> void:
	await launch_level(OWN + 'rock_salt = "all"\ncollect = { purple = 90 }')
	var flights: GoalFlights = game.get_node("%SwapMode").level.flights
	var counts := []
	board.element_counted.connect(func(_goal, _cell, _amount): counts.append(flights.count()))
	board.hit_cells([Vector2i(0, 4), Vector2i(2, 2)])
	await wait_for(board.settled)
	assert_eq(counts.slice(0, 2), [1, 4])
	await wait_until(func(): return flights.count() == 0)
	var left := board.get_goals().map(func(goal): return str(goal.target - goal.progress))
	assert_eq(Array(texts_in(node("Goals"))), left)


func test_a_moss_goal_grows_with_the_moss() -> void:
	await launch_level(MIXED + 'moss = "all"\nscore = 9000000')
	var spread := record(board.moss_spread)
	while spread.is_empty() and popups.top() == null:
		await make_a_move()
	var moss: Dictionary = board.get_goals()[1]
	assert_eq(moss.target, 5)
	assert_has(texts_in(node("Goals")), str(moss.target - moss.progress))
	assert_has(heard(), "moss")


func test_each_element_is_heard_in_the_campaign() -> void:
	var unheard := ["ice", "crate", "vine", "moss", "acorn", "portal", "conveyor", "propeller"]
	await launch("--seed 1")
	board.animation_speed = 50.0
	for number: int in [11, 13, 16, 21, 23, 26, 31, 33]:
		game.get_node("%SwapMode").play_anew(number)
		await rest()
		await press("Start")
		while popups.top() == null:
			await make_a_move()
			unheard = unheard.filter(func(sound: String) -> bool: return sound not in heard())
		if unheard.is_empty():
			break
	assert_eq(unheard, [])


func _lessons() -> Array:
	return node("Lessons").get_children().map(func(row): return row.get_node("Words/Name").text)
