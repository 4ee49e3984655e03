extends SceneTree
## The real game, saving without a pause until it is killed. `cargo xtask test crash` reads what
## this prints: `step N` for the number of changes that the save holds, at the start and after each.

const SECTION := "crash"
const WRITES_PER_FRAME := 4

var _saves: SaveManager
var _manager: GameManager
var _records := BlockRecords.new()
var _well := BlockWell.new()
var _writes := 0
var _moves := 0


func _initialize():
	var game: Node = load("res://app/main.tscn").instantiate()
	_saves = game.get_node("%SaveManager")
	_manager = game.get_node("%GameManager")
	_saves.save_recovered.connect(func(message): print("fault: ", message))
	root.add_child(game)
	await process_frame
	await _lose_a_marathon()
	_open()
	if OS.has_environment("SAVER_WRITES_ONCE"):
		_write()
		await process_frame
		await process_frame
		var notice: Notice = game.get_node("%Notice")
		print("told: ", notice.get_node("%Message").text if notice.visible else "")
		quit()
	else:
		_save_forever()


func _open():
	var kept: Array = _saves.get_value(SECTION, "writes", _payload(0))
	var history := _records.get_history()
	var latest := [
		kept[0], _saves.get_value("orbs", "drag_seconds", 0), int(history[0].name) if history else 0
	]
	latest.sort()
	_writes = latest[-1]
	if kept != _payload(kept[0]) or latest != [maxi(_writes - 2, 0), maxi(_writes - 1, 0), _writes]:
		print("fault: the save is not whole")
	if _writes == 0:
		_manager.start_challenge("endless")
	elif _manager.challenge != "endless":
		print("fault: the game did not go on where it was")
	_count_moves()


func _save_forever():
	var board := _manager.board
	board.animation_speed = 10.0
	# The manager has heard it first, and saved the move.
	board.input_played.connect(_count_moves.unbind(1))
	while true:
		_manager.paused = false
		var swap := board.suggest_swap()
		if swap:
			board.try_swap(swap[0], swap[1])
		for write in WRITES_PER_FRAME:
			_write()
			_report()
		await process_frame


## Orb mode, blocks mode and a developer's script take turns, each with the number of the write.
func _write():
	_writes += 1
	match _writes % 3:
		0:
			_saves.set_value(SECTION, "writes", _payload(_writes))
		1:
			OrbProgress.new(_saves).drag_seconds = _writes
		2:
			_records.add_game(_well, "marathon", str(_writes))


func _lose_a_marathon():
	_records.save_manager = _saves
	_records.add_child(_well)
	root.add_child(_records)
	_well.hide()
	_well.start_marathon("modern", 1)
	while _well.get_status() == "playing":
		_well.press(BlockWell.BUTTON_HARD_DROP)
		_well.release(BlockWell.BUTTON_HARD_DROP)
		await process_frame


## Its length varies, so that a new text over an old one would show.
func _payload(writes: int) -> Array:
	return [writes, str(writes).sha256_text().repeat(8 + writes % 50)]


func _count_moves():
	var inputs := _manager.board.get_snapshot().get_slice('inputs = "', 1).get_slice('"', 0)
	_moves = inputs.count("-")
	_report()


func _report():
	print("step ", _writes + _moves)
