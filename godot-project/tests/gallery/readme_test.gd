extends GalleryCase
## The README's pictures, from real play by the bots.

const LEVEL := 14
const SEED := 1
const ANIMATION_FRAMES := 84
const STILL_FRAMES := 6
## The animation shows one frame in this many.
const STEP := 3


func test_the_animation() -> void:
	get_window().size = SHAPES.wide
	await launch("--level %d --seed %d" % [LEVEL, SEED])
	await press("Start")
	for _move: int in 3:
		await make_a_move()
	for _move: int in 2:
		_swap_as("expert")
		await rest()
	await frames(90)
	for frame: int in ANIMATION_FRAMES:
		await shoot("play")
		if frame >= STILL_FRAMES:
			_swap_as("expert")
		await frames(STEP - 1)


func test_the_modes() -> void:
	await _shoot_swap()
	await _shoot_orbs()
	await _shoot_blocks()


func _swap_as(bot: String) -> void:
	if board.phase == GameBoard.PHASE_PLAY:
		var swap := board.suggest_swap(bot)
		board.try_swap(swap[0], swap[1])


func _shoot_swap() -> void:
	await launch("--level 25 --seed 1")
	await press("Start")
	var blasts := record(board.special_fired)
	while blasts.is_empty():
		_swap_as("greedy")
		await frames()
	await frames(7)
	await shoot("modes")


func _shoot_orbs() -> void:
	await launch("--mode orbs --level 9 --seed 1")
	await press("Start")
	var orbs: OrbBoard = node("OrbBoard")
	await wait_until(orbs.is_waiting)
	orbs.find_route()
	orbs.play_route((await wait_for(orbs.route_found))[0])
	for _combo: int in 3:
		await wait_for(orbs.combo_cleared)
	await frames(5)
	await shoot("modes")


func _shoot_blocks() -> void:
	await launch("--mode blocks --level 4 --seed 1")
	await press("Start")
	var well: BlockWell = node("Well")
	var drops := record(well.piece_dropped)
	await frames(70)
	await press_key(KEY_C)
	while drops.size() < 5:
		var button := well.suggest_button()
		if button >= 0:
			await press_key(BlockBindings.DEFAULTS.values()[button][BlockBindings.Slot.KEY])
		await frames(8)
	await frames(240)
	await shoot("modes")
