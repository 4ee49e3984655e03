extends GameCase
## What moves for the player's sake: flights to the goals, the last moves, the hand, and the help.

const TAUGHT := LONG + "[[tutorial]]\ntext = 'Drag'\nkeys_text = 'Press'\n"
const THREE_REDS := """moves = 7
pieces = '''
R R G B
Y B R G
G Y B O
'''
[rules]
refill = false
[goal]
collect = { red = 9 }
"""


func test_collected_pieces_fly_and_are_counted_as_they_arrive() -> void:
	await launch_level(THREE_REDS)
	var flights: GoalFlights = node("Flights")
	var counter: Label = node("Chips").get_child(0).get_node("Count")
	board.try_swap(Vector2i(2, 1), Vector2i(2, 0))
	await wait_for(board.goals_changed)
	assert_eq([flights.count(), counter.text], [3, "9"])
	await wait_until(func() -> bool: return flights.count() == 0)
	assert_eq(counter.text, "6")
	assert_has(heard(), "collect")


func test_the_counters_end_every_move_as_the_board_has_them() -> void:
	await launch("--level 38 --seed 1")
	await press("Start")
	var shown := record(node("Flights").progressed)
	var progress := func(goal: Dictionary) -> Array: return [goal.target, goal.progress]
	for _move: int in 6:
		await make_a_move()
		await frames(60)
		assert_eq(shown[-1][0].map(progress), Array(board.get_goals()).map(progress))


func test_with_reduced_motion_nothing_flies() -> void:
	device.asks_for_less_motion = true
	await launch_level(THREE_REDS)
	var counter: Label = node("Chips").get_child(0).get_node("Count")
	board.try_swap(Vector2i(2, 1), Vector2i(2, 0))
	await wait_for(board.goals_changed)
	assert_eq([node("Flights").count(), counter.text], [0, "6"])


func test_the_last_five_moves_are_felt_until_more_are_added() -> void:
	await launch_level(LONG.replace("moves = 99", "moves = 7"))
	var banners := record(node("Banner").visibility_changed)
	await make_a_move()
	assert_eq([node("Alarm").visible, banners.size()], [false, 0])
	await make_a_move()
	assert_eq([node("Alarm").visible, node("Banner").text], [true, "5 moves left!"])
	await follow("MoreMoves Use")
	assert_false(node("Alarm").visible)


func test_following_the_hand_makes_the_first_move_of_swap_mode() -> void:
	await launch_level(TAUGHT)
	await _follow_the_hand()
	assert_eq([board.get_moves_left(), node("Tutor").visible], [98, false])
	win_levels(1)
	await launch_level(TAUGHT)
	assert_false(node("Tutor").visible, "a level that has been won teaches no more")


func test_a_tutorial_lights_its_cells_and_takes_only_its_own_swap() -> void:
	var step := "[[tutorial]]\ntext = 'Here'\nswap = 'c2-c1'\ncells = 'a1:b1'\n"
	await launch_level(THREE_REDS.replace("G Y B O\n", "G Y B O\nY G Y B\n") + step)
	var spotlight: Spotlight = board.find_children("", "Spotlight", false, false)[0]
	assert_eq([spotlight.visible, spotlight.cells.size()], [true, 4])
	assert_has(board.get_legal_swaps(), [Vector2i(1, 2), Vector2i(1, 3)])
	await drag(cell(1, 2), cell(1, 3))
	await rest()
	assert_eq(board.get_moves_left(), 7)
	await _follow_the_hand()
	assert_eq([board.get_moves_left(), spotlight.visible], [6, false])


func test_following_the_hand_makes_a_combo_in_orb_mode() -> void:
	await launch("--mode orbs --seed 1")
	await press("Start")
	var turns := record(node("OrbBoard").turn_played)
	await _follow_the_hand()
	assert_true(turns[0][0].size() > 0)
	assert_false(node("Tutor").visible)


func test_a_lesson_shows_keys_to_those_who_use_them() -> void:
	use_levels([TAUGHT])
	for flags: String in ["--level 1", "--mode orbs --seed 1"]:
		await launch(flags)
		await press_key(KEY_ENTER)
		var tutor: Tutor = node("Tutor")
		await wait_until(tutor.is_visible, "the lesson shows")
		var key: KeyCap = tutor.get_node("Key")
		await frames(2)
		assert_eq([key.visible, key.text], [true, "Enter"], flags)
		await frames(60)
		assert_eq(key.text, "", "an arrow follows")
		var line: String = tutor.get_node("Caption").text
		await follow("Pause Resume")
		assert_eq([tutor.visible, key.visible], [true, false], flags)
		assert_true(tutor.get_node("Caption").text != line)


func test_following_the_hand_moves_turns_and_drops_a_block() -> void:
	await launch("--mode blocks --level 1 --seed 1")
	await press("Start")
	for _step: int in 3:
		await _follow_the_hand()
	for sound: String in ["block_shift", "block_turn", "block_drop"]:
		assert_has(heard(), sound)
	assert_false(node("Tutor").visible)


func test_each_pause_opens_the_help_on_its_own_mode() -> void:
	var pages := {"swap": "Specials", "orbs": "Orb Quest", "blocks": "Fruit Stack"}
	for mode: String in pages:
		await launch("--level 1 --mode " + mode)
		await follow("Start Pause Help")
		assert_eq(node("Title").text, pages[mode])


func test_arrows_a_stick_and_swipes_turn_the_pages_of_the_help() -> void:
	await launch()
	await press("Help")
	var count: Label = node("Pager").get_node("%Count")
	# The first press to the left only goes over to the other button.
	for step: Array in [[KEY_RIGHT, 2], [KEY_RIGHT, 3], [KEY_LEFT, 3], [KEY_LEFT, 2]]:
		await press_key(step[0])
		assert_eq(count.text.get_slice(" ", 0), str(step[1]))
		assert_true(get_viewport().gui_get_focus_owner().has_focus(true), "the focus shows")
	for tilt: float in [-0.8, -0.9, -1.0, 0.0]:
		var motion := InputEventJoypadMotion.new()
		motion.axis = JOY_AXIS_LEFT_X
		motion.axis_value = tilt
		send(motion)
		await frames()
	assert_eq(count.text.get_slice(" ", 0), "1", "a held stick turns one page")
	var middle := Vector2(256, 360)
	for step: Array in [[-120, 10, 2], [-30, 0, 2], [-90, 150, 2], [120, 0, 1]]:
		await swipe(middle, middle + Vector2(step[0], step[1]))
		assert_eq(count.text.get_slice(" ", 0), str(step[2]), str(step))


func test_the_credits_carry_every_license() -> void:
	await launch()
	await follow("Settings More Credits")
	var text := "\n".join(popups.top().pages().values())
	for part: String in ["Godot Engine contributors", "SIL OPEN FONT LICENSE", "mozilla.org/MPL"]:
		assert_true(part in text, part)
	for part: String in ["godot-rust/gdext", "rand_pcg", "The MatchThree contributors", "FreeType"]:
		assert_true(part in text, part)
	assert_eq(node("Pager").page_count(), 6 + Engine.get_license_info().size())


func _follow_the_hand() -> void:
	var tutor: Tutor = node("Tutor")
	await wait_until(tutor.is_visible, "the hand shows")
	var points := Array(tutor.points()).map(
		func(each: Vector2) -> Vector2: return SyntheticInput.window_point(tutor, each)
	)
	SyntheticInput.mouse_move(points[0], points[0])
	SyntheticInput.mouse_button(points[0], true)
	for index: int in range(1, points.size()):
		SyntheticInput.mouse_move(points[index - 1], points[index], true)
	SyntheticInput.mouse_button(points[-1], false)
	await rest()
