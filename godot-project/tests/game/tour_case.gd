class_name TourCase
extends GameCase
## Leads through every screen and popup of the game, for tests and pictures of them all.

const SHAPES := {
	"usual": Vector2i(512, 640), "tall": Vector2i(512, 1108), "wide": Vector2i(1138, 640)
}
const GOALS := "[goal]\ncollect = { red = 40, blue = 35 }\n"
## `b1-b2` wins it, and `e4-e5` loses.
const MISSED_WIN := """moves = 1
pieces = '''
R G R Y P O
Y R O G Y P
O P Y O G Y
G Y P B O B
P O G Y B G
'''
[goal]
collect = { red = 3 }
"""

## Each screen and popup that was reached, by its id.
var visited := {}

var _look: Callable
var _language: String


## Awaits [param look] at each stop, with the stop's name. It must leave the game where it is.
func tour(language: String, shape: String, look: Callable) -> void:
	_look = look
	_language = language
	frame_limit = 100_000
	get_window().size = SHAPES[shape]
	device.features = ["mobile"] if shape == "tall" else []
	_levels_dir = "res://levels"
	_delete_the_save()
	await _start("")
	await _stop("title")
	await _tour_settings()
	await _tour_swap()
	await _tour_orbs()
	await _tour_blocks()
	await _tour_extras()
	await _tour_endings()


## The top popup, or else the screen.
func front() -> Control:
	return popups.top() if popups.top() else game.get_node("%Screens").current


func _tour_settings() -> void:
	await _walk("Settings Language ~Close Display More Credits Next ~Close Clear ~Keep ~Close Help")
	for page: int in node("Pager").page_count() - 1:
		await _walk("Next")
	await press("Close")


func _tour_swap() -> void:
	await _walk("Play Challenges ~Close Level1 ~Start")
	await frames(60)
	await _stop("lesson")
	await _walk("Hammer ~Cancel Shuffle ~Cancel Pause")
	await follow("Map Back")


func _tour_orbs() -> void:
	await _walk("Orbs Practice Edit ~Close ~Back Stage1 ~Start")
	await frames(75)
	await _stop("lesson")
	await follow("Pause Map Back")


func _tour_blocks() -> void:
	await _walk("Blocks Controls HandlingTab ~Close Stage1 ~Start")
	await frames(100)
	await _stop("lesson")
	await _walk("Pause ~Menu ~Marathon")
	await frames(100)
	await press_key(KEY_SPACE)
	await _walk("~Pause Restart ~Keep ~Resume")
	while popups.top() == null:
		await press_key(KEY_SPACE)
	await rest()
	await frames(60)
	await _stop("lost")
	await _walk("Records")


## Each popup at its most crowded. An extra may have been deleted.
func _tour_extras() -> void:
	var hard := 'name = "Wide Wide"\ntags = ["very hard"]\n'
	use_levels(range(9).map(func(_index: int): return EASY) + [hard + EASY, hard + MISSED_WIN])
	win_levels(9)
	await _start("--level 10 --seed 1")
	await press("Start")
	await make_a_move()
	await frames(120)
	await _stop("extras")
	manager.seed = -1
	game.get_node("%SwapMode").play(11)
	await rest()
	await _stop("extras")
	manager.seed = 1
	game.get_node("%SwapMode").try_deal_again(1, [])
	await rest()
	board.try_swap(Vector2i(4, 3), Vector2i(4, 4))
	await wait_until(func() -> bool: return popups.top() != null)
	await rest()
	await _stop("extras")
	if "Coach" in buttons():
		await press("Coach")
		await wait_until(func() -> bool: return "SameDeal" in buttons())
		await frames(60)
		await _stop("advice")
		await press("Close")
	await follow("Map Challenges")
	if "Calendar" in buttons():
		await _walk("Calendar")
	game.free()
	_delete_the_save()


func _tour_endings() -> void:
	use_levels([EASY, "moves = 1\n" + OPEN_BOARD + GOALS, "moves = 0"])
	await _start("--level 1 --seed 1")
	await press("Start")
	await make_a_move()
	await frames(120)
	await _stop("won")
	var replay := write_file("replay.toml", board.get_replay())
	await follow("Next Start")
	await make_a_move()
	await _stop("lost")
	await follow("SaveReplay Map")
	# The orchard may have been deleted.
	if "Build" in buttons():
		await _walk("Build ~Collect")
	await _tour_files()
	await _start("--replay " + replay)
	await wait_until(func() -> bool: return popups.top() != null)
	await rest()
	await _stop("replay")
	expect_error("003.toml")
	await _start("--level 3")
	await _stop("refusal")
	game.free()
	_delete_the_save()
	write_file(SAVE_PATH.get_file(), "[progress]\ncurrent_level={{{")
	expect_error("damaged")
	await _start("")
	await frames(40)
	await _stop("notice")


func _tour_files() -> void:
	device.chosen_file = "user://progress.cfg"
	await follow("Settings More Export")
	await _walk("Import ~Keep Replays Delete")


func _delete_the_save() -> void:
	for ending: String in ["", ".bak", ".old"]:
		DirAccess.remove_absolute(SAVE_PATH + ending)


func _start(flags: String) -> void:
	await launch("--lang %s %s" % [_language, flags])


## Presses each button and stops there, unless its name begins with a tilde.
func _walk(way: String) -> void:
	for button: String in way.split(" "):
		await press(button.trim_prefix("~"))
		if not button.begins_with("~"):
			await _stop(button)


func _stop(reached_by: String) -> void:
	visited[front().id] = true
	await _look.call("%s %s" % [front().id, reached_by])
