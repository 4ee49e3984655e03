extends ReleaseCase
## Each sound fires: every file in the game's sound folders is played by real play.

const Elements := preload("res://tests/kit/board_elements_test.gd")
const ELEMENTS := ["ice", "crate", "vine", "moss", "acorn", "portal", "conveyor", "propeller"]
const ORB_STAGE := """orbs = "RGBH"
columns = 8
rows = 7
[[wave]]
enemies = [{ element = "light", health = 1, attack = 1, turns = 1 }]
[[wave]]
enemies = [{ element = "light", health = 999999, attack = 1, turns = 1 }]
"""
const T_SLOT := "####......\n###...####\n####.#####"

## The names of the files that a player of the game has played.
var _played := {}


func _process(_delta: float) -> void:
	_listen()


func launch(flags := "", rests := true) -> void:
	await super(flags, rests)
	# A short sound may be over before the next frame.
	game.get_node("%Audio").played.connect(_listen.unbind(2))


func test_every_sound_is_played():
	var files := []
	for folder in GameAudio.FOLDERS:
		files.append_array(ResourceLoader.list_directory(folder))
	assert_true(files.size() > 40, "the sounds are in the pack")
	await launch()
	await _play_new_elements()
	await _play_swap()
	await _play_endings()
	await _play_orbs()
	await _play_blocks()
	var names := files.map(func(file): return file.get_basename())
	assert_eq(names.filter(func(each): return each not in _played), [], "never played")


func _listen() -> void:
	if is_instance_valid(game):
		for player: AudioStreamPlayer in game.get_node("%Audio").get_children():
			if player.playing and player.stream.get_length() > 0.0:
				_played[player.stream.resource_path.get_file().get_basename()] = true


func _play_swap():
	await launch_pieces("R- R G B @\nY* B R G P\nG Y B O Y", "")
	await swap(Vector2i(0, 2), Vector2i(1, 2))
	await swap(Vector2i(2, 1), Vector2i(2, 0))
	await launch_pieces("R* G- G B\nY* B R G\nG Y B O", "")
	await swap(Vector2i(0, 0), Vector2i(1, 0))
	await launch_level(Elements.EVERYTHING)
	await follow("Shuffle Use Undo Use Hammer")
	await tap(cell(0, 3))
	var wanted := ELEMENTS + ["praise", "special_created", "bomb"]
	await play_until(func(): return _played.has_all(wanted))


## Each level of the campaign that brings an element which no level before it has. This goes first,
## as the other steps replace the campaign.
func _play_new_elements():
	var seen := ELEMENTS + ["countdown"]
	for number in manager.get_levels():
		var names: Array = manager.get_level_info(number).elements.map(func(it): return it.name)
		if names.any(func(each): return each not in seen):
			seen += names
			await launch("--seed 1 --level %d" % number)
			await press("Start")
			await play_until()


func _play_endings():
	await launch_level("moves = 30\ncolors = 4\n%s[goal]\ncollect = { red = 3 }" % OPEN_BOARD)
	await play_until()
	await frames(30)
	await launch_level(HOPELESS)
	await make_a_move()
	await launch_level(TIMED)
	await frames(60)


func _play_orbs():
	await launch("--mode orbs --seed 1 --level " + write_file("stage.toml", ORB_STAGE))
	await press("Start")
	await play_until(func(): return _played.has_all(["orb_combo_high", "heal", "hurt", "strike"]))


func _play_blocks():
	await launch_well("T", T_SLOT)
	strike([KEY_X] + range(22).map(func(_row): return KEY_DOWN) + [KEY_X, KEY_SPACE, KEY_C])
	await frames(2)
	await launch("--mode blocks --seed 1")
	await play_until(func(): return blocks.screen.well.get_level() > 1)
