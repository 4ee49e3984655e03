extends RefCounted
## Plays a run of the roguelike by its damage preview, and takes the perks in turn.


static func play(rogue: Control, game_seed: int) -> void:
	var board: GameBoard = rogue.board
	var perks: Array[Node] = rogue.get_node("%Perks").get_children()
	var is_better := func(a: Array, b: Array) -> bool:
		return rogue.damage_of(a[0], a[1]) > rogue.damage_of(b[0], b[1])
	board.start_from_file(board.level_file, game_seed)
	await board.settled
	while not rogue.get_node("%Again").visible:
		if rogue.get_node("%Perks").visible:
			perks.pop_front().pressed.emit()
		elif board.phase == GameBoard.PHASE_PLAY:
			var swaps := board.get_legal_swaps()
			swaps.sort_custom(is_better)
			board.try_swap(swaps[0][0], swaps[0][1])
		await rogue.get_tree().process_frame
