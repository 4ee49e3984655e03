extends SceneTree
## Prints what a board costs: the time of its frames when headless, and its draw calls when not.

const SIDE := 11
const RUNS := 5
const SEEDS := 200
const QUARTER_FRAME_MILLISECONDS := 1000.0 / 60.0 / 4.0
const ROOM := Vector2(512, 512)
const PAIR: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0)]
const GAME := "res://app/main.tscn"
## So that pieces fly to their counters all through the cascade.
const GOALS := "[goal]\ncollect = { red = 999, orange = 999, yellow = 999 }"
const LEVELS_WON := 150
const HASTY_GAMES := 10
const FRAMES_BETWEEN_TRIES := 15
const MOST_SHARE_OF_TIME := 0.6


func _initialize() -> void:
	await process_frame
	if DisplayServer.get_name() == "headless":
		await _print_times()
		await _print_haste()
	else:
		await _print_draw_calls()
	quit()


func _print_times() -> void:
	_print_headings(["On 11×11", "Frames", "Mean", "Worst", "Worst of the first run", "Met"])
	await _time("baseline: the board at rest", _rest, false)
	await _time("baseline: a tween and an emitter for each piece", _textbook_clear, false)
	var plain := _level(SIDE, ". .")
	var deal := await _best_seed(plain)
	var moves: Dictionary[String, Callable] = {
		"the biggest cascade of %d deals" % SEEDS: _move.bind(plain, deal, []),
		"the same in the game, with HUD and save": _move_in_game.bind(plain, deal),
		"two rainbows, on ice": _move.bind(_level(SIDE, "@ @", true), 1, PAIR),
		"a rainbow and a bomb, on ice": _move.bind(_level(SIDE, "@ R*", true), 1, PAIR),
		"40 overlapping moves on 9×9": _hasty_game.bind(1, true),
	}
	for title: String in moves:
		await _time(title, moves[title], true)


func _print_haste() -> void:
	var seconds: Dictionary[bool, float] = {false: 0.0, true: 0.0}
	for overlaps: bool in seconds:
		for deal: int in HASTY_GAMES:
			seconds[overlaps] += (await _hasty_game(deal, overlaps)).size() / 60.0 / HASTY_GAMES
	var share := seconds[true] / seconds[false]
	var shown := ["%.1f s" % seconds[false], "%.1f s" % seconds[true], "%.0f%%" % (100.0 * share)]
	print()
	_print_headings(["40 moves on 9×9", "Baseline: no overlap", "With overlap", "Share", "Met"])
	_print_row(["a try each 0.25 s"] + shown + ["yes" if share <= MOST_SHARE_OF_TIME else "NO"])


func _print_draw_calls() -> void:
	_print_headings(["Board", "At rest", "Most, as a rainbow clears a color", "Baseline at rest"])
	for side: int in [5, 8, 11]:
		var board := await _started(_level(side, "@ R", true), 1)
		var at_rest := await _draw_calls()
		var most := 0
		var phases: Array[int] = []
		board.phase_changed.connect(phases.append)
		board.try_swap(PAIR[0], PAIR[1])
		# What the new pieces match is chance, and is left out.
		while phases.count(GameBoard.PHASE_MATCH) < 2 and board.phase != GameBoard.PHASE_PLAY:
			most = maxi(most, await _draw_calls())
		await _discard(board)
		var sprites := _textbook_board(side)
		_print_row(["%d×%d" % [side, side], at_rest, most, await _draw_calls()])
		await _discard(sprites)


## `play` returns the milliseconds of each frame, and does the same each time. The least that a
## frame has taken in any run is the one that other programs disturbed the least.
func _time(title: String, play: Callable, has_goal: bool) -> void:
	var best: Array[float] = await play.call()
	var first: float = best.max()
	for _run: int in RUNS - 1:
		var again: Array[float] = await play.call()
		for frame: int in best.size():
			best[frame] = minf(best[frame], again[frame])
	var mean: float = best.reduce(func(sum: float, time: float) -> float: return sum + time)
	var times := [mean / best.size(), best.max(), first]
	var is_met: bool = best.max() < QUARTER_FRAME_MILLISECONDS
	var shown := times.map(func(time: float) -> String: return "%.2f ms" % time)
	_print_row([title, best.size()] + shown + [("yes" if is_met else "NO") if has_goal else ""])


## The time of each frame from `begin`, which counts too, until `goes_on` says no.
func _frames(begin: Callable, goes_on: Callable) -> Array[float]:
	var times: Array[float] = []
	await process_frame
	var then := Time.get_ticks_usec()
	begin.call()
	while goes_on.call(times.size()):
		await process_frame
		var now := Time.get_ticks_usec()
		times.append((now - then) / 1000.0)
		then = now
	return times


func _move(level: String, deal: int, swap: Array) -> Array[float]:
	var board := await _started(level, deal)
	var times := await _swap(board, swap if swap else board.suggest_swap())
	await _discard(board)
	return times


## The move that [method _move] suggests, by a player who has finished the campaign.
func _move_in_game(level: String, deal: int) -> Array[float]:
	var bare := await _started(level, deal)
	var swap := bare.suggest_swap()
	await _discard(bare)

	var game: Node = (load(GAME) as PackedScene).instantiate()
	var manager: GameManager = game.get_node("%GameManager")
	manager.levels_dir = "res://"
	FileAccess.open("res://001.toml", FileAccess.WRITE).store_string(level + GOALS)
	_finish_campaign(game.get_node("%SaveManager"))
	root.add_child(game)
	manager.seed = deal
	game.get_node("%SwapMode").play_anew(1)
	game.get_node("%Popups").top().start_pressed.emit()
	await manager.board.settled
	var times := await _swap(manager.board, swap)
	await _discard(game)
	return times


func _finish_campaign(saves: SaveManager) -> void:
	var stars: Dictionary[int, int] = {}
	for number: int in LEVELS_WON:
		stars[number + 1] = 3
	saves.save_path = "res://save.cfg"
	saves.clear_save()
	saves.save_game(1, LEVELS_WON, stars, true, true, 0.8, 0.5)
	saves.set_value("records", "best_scores", stars)


func _swap(board: GameBoard, cells: Array) -> Array[float]:
	var is_moving := func(_count: int) -> bool: return board.phase != GameBoard.PHASE_PLAY
	return await _frames(board.try_swap.bind(cells[0], cells[1]), is_moving)


## A player who tries any legal swap, whether or not its pieces are at rest.
func _hasty_game(deal: int, overlaps: bool) -> Array[float]:
	var pieces := (". ".repeat(9) + "\n").repeat(9)
	var level := "moves = 40\ncolors = 5\npieces = '''\n%s'''" % pieces
	var board := await _started(level, deal)
	board.overlap_moves = overlaps
	seed(deal)
	var goes_on := func(frame: int) -> bool:
		if frame % FRAMES_BETWEEN_TRIES == 0 and board.get_status() == "playing":
			board.try_swap.callv(board.get_legal_swaps().pick_random())
		return board.phase != GameBoard.PHASE_OVER
	var times := await _frames(board.get_score, goes_on)
	await _discard(board)
	return times


func _rest() -> Array[float]:
	var board := await _started(_level(SIDE, "R* ."), 1)
	var times := await _frames(board.get_score, _is_first_second)
	await _discard(board)
	return times


func _textbook_clear() -> Array[float]:
	var sprites := _textbook_board(SIDE)
	var clear := func() -> void:
		for sprite: Sprite2D in sprites.get_children():
			var tween := sprite.create_tween().set_parallel()
			tween.tween_property(sprite, "scale", Vector2.ZERO, 0.2)
			tween.tween_property(sprite, "modulate:a", 0.0, 0.2)
			var sparks := CPUParticles2D.new()
			sparks.one_shot = true
			sprite.add_child(sparks)
	var times := await _frames(clear, _is_first_second)
	await _discard(sprites)
	return times


## A sprite for each piece, and a texture for each color.
func _textbook_board(side: int) -> Node2D:
	var sprites := Node2D.new()
	var textures: Array[Texture2D] = []
	for _color: int in 6:
		textures.append(ImageTexture.create_from_image(Image.create(8, 8, false, Image.FORMAT_L8)))
	seed(1)
	for index: int in side * side:
		var sprite := Sprite2D.new()
		sprite.texture = textures.pick_random()
		sprite.position = Vector2.ONE * (index + 10)
		sprites.add_child(sprite)
	root.add_child(sprites)
	return sprites


## The deal on which the greedy bot's first move scores the most.
func _best_seed(level: String) -> int:
	var scores: Array[int] = []
	for deal: int in SEEDS:
		var board := await _started(level, deal, 1000.0)
		var swap := board.suggest_swap()
		board.try_swap(swap[0], swap[1])
		scores.append(board.get_score())
		await _discard(board)
	return scores.find(scores.max())


## A board of three colors, on which cascades are longest. `corner` is its first two pieces.
func _level(side: int, corner: String, has_ice := false) -> String:
	var pieces := corner + (". ".repeat(side) + "\n").repeat(side).substr(3)
	var ice := "ice = '''\n%s'''" % ("3 ".repeat(side) + "\n").repeat(side) if has_ice else ""
	return "moves = 9\ncolors = 3\npieces = '''\n%s'''\n%s" % [pieces, ice]


func _started(level: String, deal: int, speed := 1.0) -> GameBoard:
	var board := GameBoard.new()
	board.size = ROOM
	board.animation_speed = 1000.0
	root.add_child(board)
	board.start_from_text(level, deal)
	await board.settled
	board.animation_speed = speed
	return board


func _discard(node: Node) -> void:
	node.queue_free()
	await process_frame
	await process_frame


func _is_first_second(frames: int) -> bool:
	return frames < 60


func _draw_calls() -> int:
	await process_frame
	await RenderingServer.frame_post_draw
	var kind := Viewport.RENDER_INFO_TYPE_CANVAS
	return root.get_render_info(kind, Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME)


func _print_headings(headings: Array) -> void:
	_print_row(headings)
	_print_row(headings.map(func(_heading: String) -> String: return "---"))


func _print_row(cells: Array) -> void:
	print("| %s |" % " | ".join(cells))
