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


func test_the_goal_card_names_each_kind_of_goal() -> void:
	for goals: String in TASKS:
		use_levels([MIXED + goals])
		await launch("--level 1")
		assert_eq(node("Task").text, TASKS[goals])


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
