class_name PlayCase
extends GameCase
## Plays any of the three modes of the real game by input events, and holds the screen to the state.

## Game seconds in which a screen must come to equal its state: a hint may be moving two pieces.
const SETTLING_SECONDS := 4.0

var screens: ScreenStack
var orbs: OrbMode
var blocks: BlocksMode


func launch(flags := "", rests := true) -> void:
	await super(flags, false)
	screens = game.get_node("%Screens")
	orbs = game.get_node("%OrbMode")
	blocks = game.get_node("%BlocksMode")
	if rests:
		await rest()


## A number after `--name=` on the command line.
static func argument(argument_name: String, default: int) -> int:
	for word: String in OS.get_cmdline_user_args():
		if word.begins_with("--%s=" % argument_name):
			return word.get_slice("=", 1).to_int()
	return default


## The orbs on the screen, or null.
func orb_board() -> OrbBoard:
	var has_orbs := screens.current in [orbs.battle_screen, orbs.practice]
	return screens.current.board if has_orbs else null


## Whether the game on the screen waits for a move.
func takes_a_move() -> bool:
	if popups.top() or screens.is_easing():
		return false
	if orb_board():
		return orb_board().is_waiting() and orb_board().input_enabled
	if screens.current == blocks.screen:
		return blocks.screen.well.suggest_button() >= 0
	return screens.current is LevelScreen and board.phase == GameBoard.PHASE_PLAY


## Waits until the game takes a move, or shows a popup. Returns whether it takes one.
func turn() -> bool:
	await wait_until(func(): return takes_a_move() or popups.top(), "a turn comes")
	return takes_a_move()


## Makes a bot's move with no frame passing: a swap, a route, or the keys that place a piece.
func move(by_touch := false) -> void:
	if orb_board():
		stroke(orb_points(orb_board().suggest_route()), by_touch)
	elif screens.current is LevelScreen:
		var swap := BoardPoints.suggested_swap(board)
		stroke([swap.from, swap.to] if swap else [], by_touch)
	else:
		_place_piece()


func orb_points(route: Array) -> Array:
	var shown := orb_board()
	return route.map(func(at): return SyntheticInput.window_point(shown, shown.get_cell_center(at)))


## Presses at the first of [param points], passes the others and lets go.
func stroke(points: Array, by_touch: bool) -> void:
	for index in points.size():
		var to: Vector2 = points[index]
		if index == 0 and by_touch:
			SyntheticInput.touch(to, true)
		elif index == 0:
			SyntheticInput.mouse_move(to, to)
			SyntheticInput.mouse_button(to, true)
		elif by_touch:
			SyntheticInput.touch_move(points[index - 1], to)
		else:
			SyntheticInput.mouse_move(points[index - 1], to, true)
	if points and by_touch:
		SyntheticInput.touch(points[-1], false)
	elif points:
		SyntheticInput.mouse_button(points[-1], false)


func strike(keys: Array) -> void:
	for code: Key in keys:
		SyntheticInput.key(code, true)
		SyntheticInput.key(code, false)


## The nodes and the objects, once animations are over. Sounds run in real time, so they are ended.
func census() -> Array:
	for player: AudioStreamPlayer in game.get_node("%Audio").get_children():
		player.stop()
	for _round in 2:
		OS.delay_msec(150)
		await frames(15)
	var nodes := get_tree().get_node_count() + get_orphan_node_ids().size()
	return [nodes, int(Performance.get_monitor(Performance.OBJECT_COUNT))]


func assert_screen_equals_state(about := "") -> bool:
	var waited := 0.0
	var both := _screen_and_state()
	while both[0] != both[1] and waited < SETTLING_SECONDS:
		await frames()
		waited += get_process_delta_time()
		both = _screen_and_state()
	var shown_only: Array = both[0].filter(func(each): return each not in both[1])
	var wanted_only: Array = both[1].filter(func(each): return each not in both[0])
	var complaint := "%s %s shows %s for %s" % [about, screens.current.id, shown_only, wanted_only]
	return assert_true(both[0] == both[1], complaint)


func _screen_and_state() -> Array[Array]:
	var shown := []
	var wanted := []
	var label := func(label_name: String, value: Variant) -> void:
		var text: String = screens.current.find_child(label_name, true, false).text
		shown.append("%s %s" % [label_name, text])
		wanted.append("%s %s" % [label_name, value])
	if orb_board():
		shown.append_array(Shown.orbs(orb_board()))
		wanted.append_array(Shown.orbs_wanted(orb_board()))
	if screens.current == orbs.battle_screen:
		var health := "%d / %d" % [orbs.battle.get_health(), orbs.battle.get_stage_info().health]
		var bars := [health]
		for enemy: Dictionary in orbs.battle.get_enemies().filter(func(each): return each.health):
			bars.append("%d / %d" % [enemy.health, enemy.max_health])
		wanted.append_array(bars)
		shown.append_array(bars.filter(func(bar): return bar in texts_in(screens.current)))
	elif screens.current == blocks.screen:
		var well := blocks.screen.well
		label.call("Score", well.get_score())
		label.call("Rows", well.get_rows())
		shown.append("next " + blocks.screen.get_node("%Next").shapes)
		wanted.append("next " + ("" if well.paused else well.get_next()))
	elif screens.current is LevelScreen:
		# A won game's finale leaves other pieces than those that it is reported with.
		if board.get_status() != "won":
			shown.append_array(Shown.pieces(board))
			wanted.append_array(Shown.pieces_wanted(board))
		label.call("Score", board.get_score() + board.get_bonus())
		if board.get_status() == "playing" and board.get_seconds_left() >= 0:
			label.call("Limit", TimeText.clock(board.get_seconds_left()))
		elif board.get_status() == "playing" and manager.challenge != "endless":
			label.call("Limit", board.get_moves_left())
	return [shown, wanted]


func _place_piece() -> void:
	var well := blocks.screen.well
	for _tap in 2 * 10:
		var button := well.suggest_button()
		if button >= 0:
			strike([BlockBindings.DEFAULTS.values()[button][BlockBindings.Slot.KEY]])
		if button in [-1, BlockWell.BUTTON_HARD_DROP]:
			return
