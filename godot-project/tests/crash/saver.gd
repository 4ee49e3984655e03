extends SceneTree
## The real game, saving without a pause until it is killed. `cargo xtask test crash` reads what
## this prints: `step N` for the number of changes that the save holds, at the start and after each.

const SECTION := "crash"
const WRITES_PER_FRAME := 4

var _saves: SaveManager
var _manager: GameManager
var _writes := 0
var _moves := 0


func _initialize():
	var game: Node = load("res://app/main.tscn").instantiate()
	_saves = game.get_node("%SaveManager")
	_manager = game.get_node("%GameManager")
	_saves.save_recovered.connect(func(message): print("fault: ", message))
	root.add_child(game)
	await process_frame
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
	_writes = kept[0]
	if kept != _payload(_writes):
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


func _write():
	_writes += 1
	_saves.set_value(SECTION, "writes", _payload(_writes))


## Its length varies, so that a new text over an old one would show.
func _payload(writes: int) -> Array:
	return [writes, str(writes).sha256_text().repeat(8 + writes % 50)]


func _count_moves():
	var inputs := _manager.board.get_snapshot().get_slice('inputs = "', 1).get_slice('"', 0)
	_moves = inputs.count("-")
	_report()


func _report():
	print("step ", _writes + _moves)
