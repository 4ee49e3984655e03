extends GameCase
## Orb mode from the title screen: the ladder, battles and practice.

const ENEMY := '{ element = "%s", health = %d, attack = %d, turns = 1 }'

var mode: OrbMode


func test_a_win_is_saved_as_the_orb_drops_and_opens_the_next_stage():
	await _open([_stage([[1, 0]]), _stage([[1, 0]])])
	assert_false("Stage2" in seen().buttons)
	await press("Stage1")
	await press("Start")
	await _drag_a_route()
	assert_eq([where(), mode.progress.stars_of(1)], ["orb_battle", 3])
	await _wait_for_turn()
	assert_eq(where(), "orb_battle/won")
	assert_eq(seen().buttons.keys(), ["Next", "Retry", "Map"])
	await press("Next")
	assert_eq([where(), mode.stage], ["orb_battle/stage_card", 2])
	await _open([])
	assert_has(seen().buttons, "Stage2")


func test_a_loss_can_be_retried():
	await _start(_stage([[999999, 500]]))
	await _drag_a_route()
	await _wait_for_turn()
	assert_eq([where(), mode.progress.stars_of(1)], ["orb_battle/lost", 0])
	assert_has(texts_in(popups.top()), "Defeated")
	assert_eq(seen().buttons.keys(), ["Retry", "Map"])
	var retry := point(seen().buttons.Retry)
	SyntheticInput.mouse_stroke(retry, retry)
	var orbs := mode.battle_screen.board
	await wait_until(func(): return orbs.is_waiting() and orbs.input_enabled, "a second", 59)
	assert_eq(where(), "orb_battle")
	assert_has(texts_in(mode.battle_screen), "100 / 100")


func test_the_arena_shows_the_battles_state():
	await _start(_stage([[9000, 7], [9000, 4]]))
	await press("Enemy2")
	assert_eq(mode.battle.target, 1)
	await _drag_a_route()
	await _wait_for_turn()
	var texts := texts_in(mode.battle_screen)
	assert_has(texts, "89 / 100")
	assert_has(texts, "Turn 2")
	assert_true(mode.battle.get_enemies()[1].health < 9000)
	for enemy in mode.battle.get_enemies():
		assert_has(texts, "%d / 9000" % enemy.health)
	assert_has(heard(), "orb_combo_low")


func test_a_battle_goes_on_after_the_game_is_closed_and_ends_when_it_is_left():
	await _start(_stage([[1, 7], [9000, 4], [9000, 3]]))
	await _drag_a_route()
	await _wait_for_turn()
	await press("Enemy3")
	await _drag_a_route()
	await _wait_for_turn()
	await frames(120)
	var look := func():
		var facts := [mode.battle.get_enemies(), mode.battle.target, mode.battle.get_score()]
		return facts + [mode.battle_screen.board.board_text(), texts_in(mode.battle_screen)]
	var before = look.call()
	await launch()
	mode = game.get_node("%OrbMode")
	assert_eq([where(), mode.stage], ["orb_battle/pause", 1])
	await press("Resume")
	assert_eq(look.call(), before)
	assert_false("Enemy1" in buttons())
	await _drag_a_route()
	await _wait_for_turn()
	await launch("--mode orbs")
	assert_eq(game.get_node("%OrbMode").battle.get_turns(), 3)
	await press("Map")
	await launch()
	assert_eq(where(), "title")


func test_a_battle_that_cannot_be_opened_is_dropped_with_a_notice():
	await launch()
	game.get_node("%SaveManager").set_value("games", "orbs", PackedStringArray(["1", "replay = 9"]))
	expect_error("needs version 9")
	await launch()
	assert_eq(where(), "title")
	assert_has(texts_in(node("Notice")), "Your unfinished game could not be opened.")
	assert_eq(game.get_node("%SaveManager").get_value("games", "orbs", null), null)


func test_the_lessons_line_covers_nothing_in_any_window():
	for height in [640, 760, 910, 1108]:
		get_window().size = Vector2i(512, height)
		await launch("--mode orbs --seed 1")
		for start in [press.bind("Start"), press_key.bind(KEY_ESCAPE)]:
			await start.call()
			await frames(90)
			var line: Rect2 = node("Tutor").get_node("Caption").get_global_rect()
			var orbs: OrbBoard = node("OrbBoard")
			var first := orbs.get_cell_center(Vector2i.ZERO)
			var corner := first - (orbs.get_cell_center(Vector2i.ONE) - first) / 2.0
			assert_true(node("Tutor").visible and line.end.y <= orbs.position.y + corner.y)
			for part in ["Arena/Health", "Arena/Enemies", "Arena/Tags", "Pause"]:
				var other: Control = orbs.get_parent().get_node(part)
				var is_covered := other.visible and other.get_global_rect().intersects(line)
				assert_false(is_covered, "%s at %d" % [part, height])
			await press("Pause")


func test_a_change_of_health_is_written_on_the_bar_beside_its_figure():
	await _start(_stage([[9000, 7], [9000, 4]]))
	var arena := mode.battle_screen.arena
	var cells: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(2, 0)]
	mode.battle_screen.board.combo_cleared.emit(1, OrbBoard.ORB_HEART, cells)
	var ends := record(arena.finished)
	arena.show_events(mode.battle.play([{"orb": OrbBoard.ORB_HEART, "cells": cells}]))
	var figure: Label = arena.get_node("Health/Number")
	var bar := figure.get_global_rect()
	var spare := (bar.size.x - figure.get_minimum_size().x) / 2.0
	var digits := bar.grow_individual(-spare, 0, -spare, 0)
	var changes := {}
	while ends.is_empty():
		await frames()
		var labels := Shown.nodes(arena.get_node("Effects"), "Label")
		assert_true(labels.size() <= 1)
		for label in labels:
			changes[label.text] = true
			assert_true(bar.has_point(label.get_global_rect().get_center()))
			assert_false(digits.intersects(label.get_global_rect()))
	assert_eq(changes.keys(), ["+10", "-7", "-4"])


func test_the_focus_returns_to_the_board_from_an_enemy_that_falls():
	await _start(_stage([[1, 0]]) + "\n[[wave]]\nenemies = [%s]" % (ENEMY % ["dark", 9000, 0]))
	await _drag_a_route()
	for key in [KEY_UP, KEY_UP]:
		await press_key(key)
	assert_true(node("Enemy1").has_focus())
	await _wait_for_turn()
	assert_eq([mode.battle.get_wave(), mode.battle_screen.board.has_focus(true)], [1, true])


func test_each_of_thirteen_combos_is_a_note_higher():
	await _open([])
	var pitch := 0.0
	for number in range(1, 14):
		mode.practice.board.combo_cleared.emit(number, 0, [])
		var next: float = sounds[-1][1] * (2.0 if sounds[-1][0] == "orb_combo_high" else 1.0)
		assert_true(next > pitch, str(number))
		pitch = next
		await frames()


func test_a_pause_in_mid_drag_drops_the_orb_and_holds_the_turn():
	await _start(_stage([[9000, 7]]))
	await _wait_for_turn()
	for key in [KEY_RIGHT, KEY_SPACE, KEY_RIGHT, KEY_ESCAPE]:
		await press_key(key)
	await frames(200)
	assert_eq([where(), mode.battle.get_turns()], ["orb_battle/pause", 0])
	assert_eq(seen().buttons.keys(), ["Resume", "Retry", "Map", "Help", "Settings"])
	await press("Resume")
	await _wait_for_turn()
	assert_eq([mode.battle.get_turns(), mode.battle.get_health()], [1, 93])


func test_the_drags_time_is_chosen_and_kept():
	await _open([_stage([[1, 0]])])
	assert_true(node("Seconds5").button_pressed)
	await press("NoTimer")
	await _open([])
	await press("Stage1")
	assert_eq(mode.battle_screen.board.drag_seconds, 0.0)


func test_practice_takes_a_typed_board_plays_its_best_route_and_resets():
	await _open([])
	await press("Practice")
	await press("Edit")
	await _type("rrg\nbyr\nph")
	assert_has(texts_in(popups.top()), "Row 3 has 2 orbs, but row 1 has 3.")
	assert_false("Use" in seen().buttons)
	await _type("rrg\nbyr\nphb")
	await press("Use")
	var orbs := mode.practice.board
	var turns := record(orbs.turn_played)
	await press("Solve")
	await wait_until(func(): return not turns.is_empty() and orbs.input_enabled)
	assert_eq([turns[0][0].size(), orbs.board_text()], [1, "RRG/BYR/PHB"])
	assert_has(texts_in(mode.practice), "Hide route")
	assert_eq(orbs.drag_seconds, 0)
	mode.progress.keep_practice_rules(4, 1)
	await _open([])
	await press("Practice")
	assert_eq([mode.practice.board.min_run, mode.practice.board.grouping], [4, 1])
	assert_eq(mode.practice.board.board_text(), "RRG/BYR/PHB")


func test_practice_reads_a_shared_link_and_names_what_it_cannot_read():
	await _open([])
	await follow("Practice Edit")
	await _type("LDB/RGB/RGP")
	assert_has(texts_in(popups.top()), "P: jammers and poison are not supported.")
	await _type("https://example.com/?patt=LBGHGDHDBDLBHDLHDRLHRBBGBLBDGR&showfill=1")
	assert_false(node("Note").visible)
	await press("Use")
	assert_eq(mode.practice.board.board_text(), "YBGHGP/HPBPYB/HPYHPR/YHRBBG/BYBPGR")


func test_a_board_that_is_at_its_best_shows_its_combos():
	await _open([])
	await follow("Practice Edit")
	await _type("RRR/GGG/BBB")
	await follow("Use Solve")
	await wait_until(func(): return node("Solve").text == "No better route")
	assert_eq(node("Combos").text, "3")


func test_the_preview_follows_the_text_and_keeps_the_last_board_through_a_mistake():
	await _open([])
	await follow("Practice Edit")
	for typed in ["r r g\nbyr\nphb", "rrg\nbyr\nphx"]:
		await _type(typed)
		var is_board: bool = typed.ends_with("b")
		assert_eq(node("Preview").rows(), ["RRG", "BYR", "PHB"])
		assert_eq([node("Letters").visible, node("Verdict").visible], [is_board, not is_board])
		assert_true(game.get_viewport_rect().encloses(node("Card").get_global_rect()))


func test_the_card_shows_each_kind_of_enemy_once_with_its_count():
	await _open(
		[_stage([[1, 0], [2, 0]]) + "\n[[wave]]\nenemies = [%s]" % (ENEMY % ["dark", 1, 0])]
	)
	await press("Stage1")
	assert_eq([node("Enemies").get_child_count(), Array(texts_in(node("Enemies")))], [2, ["×2"]])


func test_a_stage_without_a_par_opens_in_each_language():
	var path := write_file("stage.toml", _stage([[1, 0]]))
	for language in Languages.all():
		await launch("--mode orbs --lang %s --level %s" % [language, path])
		assert_eq([where(), node("Par").visible], ["orb_battle/stage_card", false])


func test_a_bad_stage_is_refused_with_its_line():
	expect_error("bad.toml:1:8")
	await launch("--mode orbs --level " + write_file("bad.toml", "rows = 2"))
	assert_eq(where(), "orb_ladder/level_error")


func test_autoplay_wins_the_first_stage():
	var run := await run_godot("-- --mode orbs --autoplay --seed 1".split(" "))
	var result: Dictionary = JSON.parse_string(run.stdout.strip_edges().split("\n")[-1])
	assert_eq([run.code, run.stderr, result.mode, result.status], [0, "", "orbs", "won"])
	assert_true(result.score > 0)


## One wave of enemies, each a health and an attack.
func _stage(enemies: Array) -> String:
	var tables := enemies.map(func(enemy): return ENEMY % (["light"] + enemy))
	return 'orbs = "RGBYP"\n[[wave]]\nenemies = [%s]' % ", ".join(tables)


## Starts the game anew and goes to a ladder of these stages, or of those written before.
func _open(stages: Array):
	for index in stages.size():
		write_file("stages/%02d.toml" % (index + 1), stages[index])
	await launch()
	mode = game.get_node("%OrbMode")
	mode.game_seed = 1
	mode.progress.folder = write_file("stages/none", "").get_base_dir()
	await press("Orbs")


func _start(stage: String):
	await _open([stage])
	await press("Stage1")
	await press("Start")


func _drag_a_route():
	var orbs := mode.battle_screen.board
	await wait_until(orbs.is_waiting)
	var at := Vector2.INF
	for cell in orbs.suggest_route():
		var next := SyntheticInput.window_point(orbs, orbs.get_cell_center(cell))
		if at == Vector2.INF:
			SyntheticInput.touch(next, true)
		SyntheticInput.touch_move(next, next)
		at = next
	SyntheticInput.touch(at, false)


func _wait_for_turn():
	var orbs := mode.battle_screen.board
	await wait_until(
		func(): return popups.top() or (orbs.is_waiting() and orbs.input_enabled), "", 2000
	)
	await rest()


func _type(text: String):
	node("Text").select_all()
	node("Text").insert_text_at_caret(text)
	await frames(2)
