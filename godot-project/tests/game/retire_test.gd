extends GameCase
## Controls that are replaced under a finger.


func test_a_finger_may_drag_on_from_a_level_whose_button_is_gone() -> void:
	win_levels(3)
	await launch()
	await press("Play")
	var at := point(buttons().Level3)
	SyntheticInput.touch(at, true)
	game.get_node("%SwapMode").show_map()
	SyntheticInput.touch_move(at, at + Vector2(0, 4))
	SyntheticInput.touch(at, false)
	await rest()
	assert_has(buttons(), "Level3")
