extends ReleaseCase
## Tap and drag, by a finger and by the mouse.


func test_swap_mode():
	await launch_level(LONG)
	var swaps := record(board.swapped)
	for by_touch in [false, true]:
		for is_drag in [false, true]:
			var cells := board.suggest_swap()
			var points := Array(cells).map(func(at): return cell(at.x, at.y))
			for part in [points] if is_drag else [[points[0]], [points[1]]]:
				stroke(part, by_touch)
				await frames()
			await rest()
			assert_eq(swaps.pop_back(), cells, "touch %s, drag %s" % [by_touch, is_drag])


func test_orb_mode():
	await launch_practice(ORB_CASCADE)
	var trades := record(orb_board().orbs_traded)
	var route := [Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1)]
	for by_touch in [false, true]:
		stroke(orb_points(route), by_touch)
		await frames(2)
		assert_eq(trades, [route.slice(0, 2), route.slice(1)])
		trades.clear()
		await turn()


func test_blocks_mode():
	await launch_well("T", "#.########")
	var well := blocks.screen.well
	var turns := record(well.piece_turned)
	var shifts := record(well.piece_shifted)
	for by_touch in [false, true]:
		var middle := SyntheticInput.center_of(well)
		var aside := Vector2(well.get_cell_rect(Vector2i.ZERO).size.x * 1.5, 0.0)
		stroke([middle], by_touch)
		stroke([middle, middle + aside], by_touch)
		await frames(2)
	assert_eq([turns.size(), shifts.size()], [2, 2])


func test_a_finger_presses_a_button():
	await launch()
	await tap(point(seen().buttons.Play))
	await rest()
	assert_eq(where(), "map")
