extends ReleaseCase
## Score and multiplier.


func test_the_second_round_of_a_cascade_counts_twice():
	await launch_pieces(CASCADE)
	var rounds := record(board.round_scored)
	var combo: Label = node("Combo")
	await drag(cell(3, 1), cell(2, 1))
	await wait_until(combo.is_visible_in_tree, "the combo shows")
	assert_has(combo.text, "2")
	await rest()
	assert_eq([rounds, board.get_score()], [[[1, 50], [2, 100]], 150])
	await assert_screen_equals_state()


func test_each_further_combo_adds_a_quarter_to_the_attack():
	await launch("--mode orbs --level 1 --seed 1")
	await press("Start")
	await play_until(func(): return orbs.battle.get_score() > 0)
	await assert_screen_equals_state()
	var damage := []
	for count in [1, 5]:
		var battle := OrbBattle.new()
		battle.start_from_file(orbs.progress.path_of(1))
		var cells: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(2, 0)]
		var combos := [{"orb": OrbBoard.ORB_FIRE, "cells": cells}]
		for _heart in count - 1:
			combos.append({"orb": OrbBoard.ORB_HEART, "cells": cells})
		damage.append(
			battle.play(combos).filter(func(each): return each.kind == "struck")[0].amount
		)
	assert_true(damage[0] > 0)
	assert_eq(damage[1], 2 * damage[0])


func test_four_rows_again_count_half_as_much_more():
	await launch_well("II", "#########.\n".repeat(4) + FOUR_ROWS)
	var clears := record(blocks.screen.well.scored)
	strike(I_TO_THE_RIGHT + I_TO_THE_RIGHT)
	await frames(2)
	assert_eq(clears.map(func(clear): return clear[0].points), [800, 1200 + 50])
	await assert_screen_equals_state()
