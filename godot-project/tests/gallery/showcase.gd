extends GalleryCase
## Has the bots play each mode up to a moment that makes a good picture.


func swap_as(bot: String) -> void:
	if board.phase == GameBoard.PHASE_PLAY:
		var swap := board.suggest_swap(bot)
		board.try_swap(swap[0], swap[1])


func play_swap(language: String) -> void:
	await launch("--level 25 --seed 1 --lang " + language)
	await press("Start")
	var blasts := record(board.special_fired)
	while blasts.is_empty():
		swap_as("greedy")
		await frames()
	await frames(7)


func play_orbs(language: String) -> void:
	await launch("--mode orbs --level 9 --seed 1 --lang " + language)
	await press("Start")
	var orbs: OrbBoard = node("OrbBoard")
	await wait_until(orbs.is_waiting)
	orbs.find_route()
	orbs.play_route((await wait_for(orbs.route_found))[0])
	for _combo: int in 3:
		await wait_for(orbs.combo_cleared)
	await frames(5)


func play_blocks(language: String) -> void:
	await launch("--mode blocks --level 4 --seed 1 --lang " + language)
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
