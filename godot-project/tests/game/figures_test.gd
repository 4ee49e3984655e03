extends GameCase
## Texts and choices that give a figure of the rules. Each is held to what the rules do.

const Texts := preload("texts.gd")

var _english := FileAccess.get_file_as_string(Texts.TEMPLATE)


func test_more_moves_adds_what_it_is_said_to() -> void:
	var gains := []
	for limit: String in ["moves = 9", "seconds = 9"]:
		var bare: GameBoard = add(GameBoard.new())
		bare.start_from_text(limit + "\npieces = '''\n%s'''" % ". . . . .\n".repeat(5), 1)
		await bare.settled
		bare.use_booster("more_moves")
		gains.append(maxi(bare.get_moves_left(), bare.get_seconds_left()) - 9)
	_assert_said("Adds %d moves, or %d seconds." % gains)
	for text: String in ["Add %d moves?", "Play on with %d moves"]:
		_assert_said(text % gains[0])
	for text: String in ["Add %d seconds?", "Play on for %d seconds"]:
		_assert_said(text % gains[1])


func test_the_minute_is_as_long_as_its_name() -> void:
	await launch()
	manager.start_challenge("minute")
	_assert_said("%d seconds" % board.get_seconds_left())


func test_the_ways_of_blocks_mode_are_as_the_menu_says() -> void:
	var well: BlockWell = add(BlockWell.new())
	well.start_sprint("modern", 1)
	_assert_said("%d rows" % well.get_info().goal_rows)
	_assert_said("Hold, ghost, %s previews and T-spins" % _word(well.get_next().length()))
	well.start_marathon("modern", 1)
	_assert_said("%d levels" % (well.get_info().goal_rows / 10))
	_assert_said("Not in the top %s" % _word(GameRules.figures.table_length))
	assert_eq(StarRow.COUNT, GameRules.figures.most_stars)


func test_orb_boards_have_the_sizes_and_rules_that_are_offered() -> void:
	var fits := func(text: String) -> bool: return OrbBoard.check_text(text).is_empty()
	var lines := range(1, 99).filter(func(it: int): return fits.call("R".repeat(it)))
	_assert_said("One line needs %d, %d or %d orbs, not {found}. Give each row a line." % lines)
	var sides := range(1, 20).filter(func(it: int): return fits.call("RRR/".repeat(it)))
	var ends := [sides[0], sides[-1]]
	_assert_said("This is {columns} × {rows}, but a side must have %d to %d orbs." % ends)
	var popup := autofree(load("res://orbs/practice/board_popup.tscn").instantiate())
	for setting: String in ["min_run", "grouping"]:
		var span: Array = GameRules.figures[setting]
		assert_eq(
			popup.get_node("%" + setting.to_pascal_case()).values, range(span[0], span[2] + 1)
		)


func test_a_combo_strikes_as_the_help_says() -> void:
	var counts := range(3, 7).filter(
		func(it: int): return _strikes(OrbBoard.ORB_FIRE, it).size() > 1
	)
	_assert_said("%s or more" % _word(counts[0]).capitalize())
	var usual: int = _strikes(OrbBoard.ORB_FIRE, 3)[0].amount
	assert_eq(_strikes(OrbBoard.ORB_LIGHT, 3)[0].amount, 2 * usual)
	_assert_said("Each does double damage to the other.")


func test_a_setting_that_the_rules_do_not_allow_gives_way_to_the_usual_one() -> void:
	var delay := func(it: int) -> int: return GameRules.setting("delay", it)
	assert_eq([-1, 17, 50, 1000, 1100].map(delay), [167, 17, 50, 1000, 167])
	assert_eq([GameRules.setting("rate", 0), GameRules.setting("soft_drop", 0)], [0, 20])


## What one combo does to two dark enemies.
func _strikes(orb: int, count: int) -> Array:
	var battle := OrbBattle.new()
	var enemy := '{ element = "dark", health = 999, attack = 1, turns = 9 }'
	battle.start_from_file(
		write_file("stage.toml", "[[wave]]\nenemies = [%s, %s]" % [enemy, enemy])
	)
	var cells := range(count).map(func(column: int): return Vector2i(column, 0))
	return battle.play([{"orb": orb, "cells": cells}]).filter(func(it): return it.kind == "struck")


func _word(number: int) -> String:
	return {5: "five", 10: "ten"}.get(number, str(number))


func _assert_said(text: String) -> void:
	assert_true('msgid "%s"' % text in _english, "no text says: " + text)
