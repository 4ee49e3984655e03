extends BoardCase
## Blockers, boosters, hints and snapshots on a GameBoard.

const EVERYTHING := """moves = 10000
colors = 5
pieces = '''
.  .  A  .  .  .  .  .
.  .  .  .  R+ .  .  .
.  .  .  .  .  .  .  .
C1 C2 C3 .  .  M  M  .
.  .  .  .  #  .  .  .
.  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .
'''
ice = '''
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
1 2 3 . . . . .
. . . . . . . .
1 1 2 2 3 3 . .
'''
vines = '''
. . . . . . . .
x x . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . x .
. . . . . . . .
. . . . . . . .
'''
countdowns = { h1 = 60, a6 = 99 }
portals = ["h7-a5"]
conveyors = ["a3-h3"]
spawners = { e6 = { red = 3, blue = 1 } }
[acorns]
after_moves = [2, 9]
[goal]
score = 999999999
[rules]
propellers = true
"""
const ELEMENT_SIGNALS := [
	"propeller_flew",
	"blockers_hit",
	"acorns_collected",
	"portal_crossed",
	"conveyors_moved",
	"moss_spread",
	"countdown_ticked"
]


func test_the_screen_equals_the_state_with_every_element():
	board.animation_speed = 30.0
	var heard := ELEMENT_SIGNALS.map(func(signal_name): return record(Signal(board, signal_name)))
	for game_seed in 4:
		await start(EVERYTHING, game_seed)
		for move in 25:
			if not assert_screen_equals_state("seed %d, move %d" % [game_seed, move]):
				return
			await play_suggested()
	for index in heard.size():
		assert_ne(heard[index], [], ELEMENT_SIGNALS[index])


func test_ice_leaves_a_conveyors_rails_in_sight():
	var ice := "ice = '''\n2 . . 2\n. . . 2\n. . . .\n. . . .'''\n"
	await start(ice + "conveyors = ['a1-b1', 'd2-d3']\n" + open_level(4, 5))
	var shapes := []
	for sprite in visible_nodes("Sprite2D"):
		if Shown.tiles.get(Vector2i(sprite.region_rect.position / Shown.TILE_SIZE)) == "ice 2":
			shapes.append([sprite.scale.x < 0.8, sprite.scale.y < 0.8])
	assert_eq(shapes, [[false, true], [false, false], [true, false]])


func test_a_snapshot_taken_in_a_cascade_goes_on_like_the_game():
	board.animation_speed = 30.0
	await start(EVERYTHING)
	var swap := board.suggest_swap()
	board.try_swap(swap[0], swap[1])
	var snapshot := board.get_snapshot()
	await wait_for(board.settled)
	var endings := []
	for attempt in 2:
		for move in 5:
			await play_suggested()
		endings.append(board.get_snapshot())
		assert_eq(board.restore_snapshot(snapshot), OK)
		await wait_for(board.settled)
		assert_screen_equals_state()
	assert_eq(endings[0], endings[1])
	expect_error("cannot be opened: line")
	assert_eq(board.restore_snapshot(snapshot.left(-30)), ERR_PARSE_ERROR)
	assert_eq(board.get_snapshot(), snapshot)


func test_the_hammer_waits_for_a_tap_that_breaks_something():
	await start(EVERYTHING)
	var used := record(board.booster_used)
	assert_true(board.use_booster("hammer"))
	await tap(point(Vector2i(2, 0)))
	await tap(point(Vector2i(4, 4)))
	assert_eq([board.get_aimed_booster(), used], ["hammer", []])
	await tap(point(Vector2i(2, 3)))
	assert_eq(await wait_for(board.blockers_hit), ["crate", [Vector2i(2, 3)]])
	await wait_for(board.settled)
	assert_eq([board.get_aimed_booster(), used, board.get_moves_left()], ["", [["hammer"]], 10000])
	assert_screen_equals_state()


func test_a_free_swap_needs_no_run_and_undo_takes_it_back():
	await start(SMALL)
	var before := board.board_text()
	assert_false(board.can_use_booster("undo"))
	board.use_booster("free_swap")
	await swipe(point(Vector2i.ZERO), point(Vector2i.RIGHT))
	await wait_for(board.settled)
	assert_eq([board.board_text().left(5), board.get_moves_left()], ["P O O", 9])
	assert_true(board.use_booster("undo"))
	await wait_for(board.settled)
	assert_eq(board.board_text(), before)
	assert_screen_equals_state()


func test_more_moves_rescue_a_lost_game():
	for limit in ["moves = 1", "seconds = 1"]:
		await start(open_level(6, 6, limit))
		await play_suggested()
		await wait_until(func(): return board.phase == GameBoard.PHASE_OVER)
		assert_false(board.use_booster("hammer"))
		assert_true(board.use_booster("more_moves"))
		await wait_for(board.settled)
		assert_eq([board.phase, board.get_status()], [GameBoard.PHASE_PLAY, "playing"])
	assert_eq(await wait_for(board.time_changed), [9])


func test_a_replay_plays_the_same_game_and_takes_no_input():
	board.animation_speed = 30.0
	await start(EVERYTHING.replace("moves = 10000", "seconds = 99"))
	for booster in ["shuffle", "undo", "more_moves"]:
		await play_suggested()
		await frames(20)
		board.use_booster(booster)
		await wait_for(board.settled)
	var played := board.get_snapshot()
	assert_eq(board.watch_replay(write_file("game.toml", board.get_replay())), OK)
	await wait_for(board.settled)
	assert_eq(board.get_snapshot(), played)
	assert_screen_equals_state()
	var swap := board.suggest_swap()
	assert_false(board.try_swap(swap[0], swap[1]))
	expect_error("input 1, `a1-a3`: a1 and a3 are not neighbors")
	var forged := board.get_replay().replace("inputs = '''\n", "inputs = '''\na1-a3 ")
	assert_eq(board.watch_replay(write_file("forged.toml", forged)), ERR_PARSE_ERROR)


func test_an_unknown_booster_is_named():
	await start(SMALL)
	expect_error('"mallet" is not a booster; there are hammer')
	assert_false(board.use_booster("mallet"))


func test_an_idle_player_gets_a_hint_that_any_swap_ends():
	await start(open_level(6, 6))
	var swap := board.suggest_swap()
	var piece := board.get_piece_at(swap[0])
	var home := piece.position
	await frames(290)
	assert_eq(piece.position, home)
	await frames(20)
	assert_ne(piece.position, home)
	board.try_swap(Vector2i.ZERO, Vector2i.RIGHT)
	await wait_for(board.settled)
	assert_screen_equals_state()
