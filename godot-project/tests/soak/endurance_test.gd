extends PlayCase
## Plays the same round of all three modes ten times over, from new seeds, and measures after each.

## The moves of a tenth, at `--percent=100`.
const SWAPS := 700
const ROUTES := 100
const PIECES := 200
const SCENES := 50
## Every third level brings every element.
const LEVEL_STEP := 3
const LAPS := 2
## Frames of a quarter of a second.
const TIME_SCALE := 15.0
## How much each measure may rise from the lower of the first two tenths to the last. Pools and
## caches still grow when a cascade or a text is the largest so far.
const SLACK := {"Nodes": 30, "Objects": 100, "Godot's heap, kB": 1024, "Private memory, kB": 8192}
## Just past a size at which Godot's hash sets double, so that as many again fit.
const QUEUED_NODES := 150_000

var _share := argument("percent", 100) / 100.0
var _moves := 0
var _scenes := 0
var _last_screen: Screen


func _process(_delta: float) -> void:
	if screens and screens.current != _last_screen:
		_last_screen = screens.current
		_scenes += 1
	# The record of sounds would be a leak of the test's own.
	sounds.clear()


func test_nodes_objects_and_memory_stay_flat():
	frame_limit = 10_000_000
	seed(argument("seed", 1))
	win_levels(60)
	await _fill_accessibility_queue()
	await launch()
	Engine.time_scale = TIME_SCALE
	_count_moves()
	print("| Tenth | Moves | Scenes | %s |" % " | ".join(SLACK.keys()))
	print("| --- ".repeat(3 + SLACK.size()), "|")
	var measures := []
	for tenth in range(1, 11):
		for lap in LAPS:
			await _play_swap(lap)
			await _play_orbs(lap)
			await _play_blocks(lap)
		if failures:
			return
		measures.append(await _measure())
		print("| %s |" % " | ".join([tenth, _moves, _scenes] + measures[-1]))
	assert_true(_moves >= 10 * (SWAPS + ROUTES + PIECES) * _share, "every move was taken")
	assert_true(_scenes >= 10 * SCENES * minf(_share, 1.0))
	for index in SLACK.size():
		var rise: int = measures[-1][index] - mini(measures[0][index], measures[1][index])
		assert_true(rise <= SLACK.values()[index], "%s rose by %d" % [SLACK.keys()[index], rise])


## Where Godot 4.6 supports no screen reader, as when headless, it keeps the ID of each control that
## has ever changed. That set would double in steps, and hide a leak of ours.
func _fill_accessibility_queue():
	for index in QUEUED_NODES:
		var control := Control.new()
		add_child(control)
		control.queue_accessibility_update()
		control.free()
		if index % 1000 == 0:
			await frames()


func _count_moves():
	var count := func(..._arguments): _moves += 1
	board.swapped.connect(count)
	orbs.battle_screen.board.turn_played.connect(count)
	orbs.practice.board.turn_played.connect(count)
	blocks.screen.well.piece_locked.connect(count)


func _play_swap(lap: int):
	var levels := manager.get_levels()
	var places := range(lap * LEVEL_STEP, levels.size(), LEVEL_STEP * LAPS)
	places = places.slice(0, ceili(places.size() * _share))
	await press("Play")
	for place: int in places:
		# Its button may be scrolled out of view.
		screens.current.level_chosen.emit(levels[place])
		await _play(SWAPS / float(LAPS * places.size()), "Map")
	await press("Back")


func _play_orbs(lap: int):
	await press("Orbs")
	orbs.ladder.stage_chosen.emit(1 if lap == 0 else orbs.progress.count())
	await _play(0.8 * ROUTES / LAPS, "Map")
	await follow("Practice Deal")
	await _play(0.2 * ROUTES / LAPS, "")
	await follow("Back Back")


func _play_blocks(lap: int):
	await follow("Blocks " + ("Stage1" if lap == 0 else "Marathon"))
	await _play(PIECES / float(LAPS), "Menu")
	await press("Back")


## Makes moves, in a new game whenever one ends, and then leaves by the button [param way_out].
func _play(moves: float, way_out: String):
	var goal := _moves + ceili(moves * _share)
	while _moves < goal and not failures:
		if await turn():
			var before := _moves
			move(_moves % 2 == 0)
			await wait_until(func(): return _moves > before or popups.top(), "the move is taken")
		elif popups.top():
			await rest()
			await press(["Start", "Retry", "Restart"].filter(func(it): return it in buttons())[0])
	await turn()
	await assert_screen_equals_state()
	var left := screens.current
	# A clock can run out at any moment, and the popup for that takes no click while it opens.
	for _try in 4:
		if way_out and screens.current == left:
			await rest()
			await press(way_out if popups.top() else "Pause")
			await give_up()


func _measure() -> Array:
	return await census() + [OS.get_static_memory_usage() / 1024, _private_kilobytes()]


## Godot's own count leaves out what the library allocates, and the resident size falls
## whenever the system takes idle pages back.
func _private_kilobytes() -> int:
	var answer := []
	var process := OS.get_process_id()
	if OS.get_name() == "Linux":
		var status := FileAccess.open("/proc/self/status", FileAccess.READ)
		answer = [status.get_buffer(4096).get_string_from_ascii().get_slice("VmData:", 1).left(12)]
	elif OS.get_name() == "Windows":
		var query := "[int]((Get-Process -Id %d).PrivateMemorySize64 / 1KB)" % process
		OS.execute("powershell", [query], answer)
	else:
		OS.execute("ps", ["-o", "rss=", "-p", process], answer)
	var kilobytes := "".join(answer).to_int()
	assert_true(kilobytes > 0, "the private memory can be read")
	return kilobytes
