# gdlint: disable=max-public-methods
class_name GameCase
extends TestCase
## Starts the real main scene and works it as a player does: by what is on the screen.

const Device := preload("device.gd")
const MAIN := preload("res://app/main.tscn")
const OPEN_BOARD := """pieces = '''
. . . . . .
. . . . . .
. . . . . .
. . . . . .
. . . . . .
'''
"""
## Any move wins it, with two stars.
const EASY := "moves = 2\nstars = [1, 2, 9000000]\n" + OPEN_BOARD + "[goal]\nscore = 50\n"
const HOPELESS := "moves = 1\n" + OPEN_BOARD + "[goal]\nscore = 9000000\n"
const LONG := "moves = 99\n" + OPEN_BOARD + "[goal]\nscore = 9000000\n"
const TIMED := "seconds = 12\n" + OPEN_BOARD + "[goal]\nscore = 9000000\n"

var device := Device.new()
var game: Main
var manager: GameManager
var board: GameBoard
var popups: PopupStack
## The arguments of each [signal GameAudio.played].
var sounds: Array[Array]
var save_path := SAVE_PATH

var _levels_dir := "res://levels"
var _probe: Probe


## Replaces the campaign with these levels, numbered from 1.
func use_levels(texts: Array) -> void:
	var order := ""
	var folder := write_file("levels/order.txt", "").get_base_dir()
	for file: String in DirAccess.get_files_at(folder):
		if file.to_int() > 0:
			DirAccess.remove_absolute(folder.path_join(file))
	for index: int in texts.size():
		write_file("levels/%03d.toml" % (index + 1), texts[index])
		order += "%d\n" % (index + 1)
	_levels_dir = write_file("levels/order.txt", order).get_base_dir()


## Saves a player who has won the first [param count] levels.
func win_levels(count: int) -> void:
	var stars := {}
	for number: int in range(1, count + 1):
		stars[number] = 3
	var save := add(SaveManager.new()) as SaveManager
	save.save_path = SAVE_PATH
	save.save_game(count + 1, count + 1, stars, true, true, 0.8, 0.5)


## Starts the game, in place of the one that is running.
func launch(flags := "", rests := true) -> void:
	if is_instance_valid(game):
		game.free()
	game = MAIN.instantiate()
	device.given_arguments = flags.split(" ", false)
	game.platform = device
	game.get_node("%SaveManager").save_path = save_path
	manager = game.get_node("%GameManager")
	manager.levels_dir = _levels_dir
	popups = game.get_node("%Popups")
	sounds = record(game.get_node("%Audio").played)
	add(game)
	board = manager.board
	_probe = Probe.new(manager, game.get_node("%Screens"), popups)
	game.add_child(_probe)
	_probe.set_process(false)
	if rests:
		await rest()


## Starts the game in this level, past its goal card.
func launch_level(text: String) -> void:
	use_levels([text, EASY])
	await launch("--level 1 --seed 1")
	await press("Start")


func rest() -> void:
	await frames(2)
	await wait_until(_probe.is_at_rest, "the game comes to rest")
	await frames(2)


## What `--probe` would print now.
func seen() -> Dictionary:
	return _probe.describe()


## Where each button that can be pressed is, by its name.
func buttons() -> Dictionary:
	return _probe.glance().buttons


## Such as "map", or "level/pause" with a popup.
func where() -> String:
	return "{screen}/{popup}".format(_probe.glance()).trim_suffix("/")


func press(button: String) -> void:
	var sight := _probe.glance()
	if assert_has(sight.buttons, button, "at {screen}/{popup}".format(sight)):
		await click(point(sight.buttons[button]))
		await rest()


## Presses the buttons named in [param way], in turn.
func follow(way: String) -> void:
	for button: String in way.split(" "):
		await press(button)


## Says yes, if the game asks whether to give up a run.
func give_up() -> void:
	if where().ends_with("give_up"):
		await press("Erase")


func pad(button: JoyButton) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = is_down
		send(event)


func send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func make_a_move() -> void:
	var swap: Dictionary = seen().swap
	await drag(point(swap.from), point(swap.to))
	await rest()


## Returns as the popup opens, without waiting for it to come to rest.
func make_the_last_move() -> void:
	var swap: Dictionary = seen().swap
	await drag(point(swap.from), point(swap.to))
	await wait_until(func() -> bool: return popups.top() != null, "the game ends")


func play_to_the_end() -> void:
	while popups.top() == null:
		await make_a_move()


## A node of the top popup, or else of the screen or the game, by its name.
func node(node_name: String) -> Node:
	if popups.top():
		return popups.top().find_child(node_name, true, false)
	var on_screen: Node = game.get_node("%Screens").current.find_child(node_name, true, false)
	return on_screen if on_screen else game.find_child(node_name, true, false)


## The texts that a player can read under [param parent].
func texts_in(parent: Node) -> PackedStringArray:
	var texts: PackedStringArray = []
	for control: Control in parent.find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.is_visible_in_tree():
			texts.append(control.atr(control.text))
	return texts


func heard() -> Array:
	return sounds.map(func(played: Array) -> String: return played[0])


func cell(column: int, row: int) -> Vector2:
	return SyntheticInput.window_point(board, board.get_cell_center(Vector2i(column, row)))


func point(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])


## The game's own scripts and scenes.
func project_files(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension() in ["gd", "tscn"]:
			paths.append(folder.path_join(file))
	for child: String in DirAccess.get_directories_at(folder):
		if child not in ["addons", "examples", "tests"]:
			paths += project_files(folder.path_join(child))
	return paths
