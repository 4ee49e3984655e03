class_name BlocksMode
extends SideMode
## The way through blocks mode: its menu, a game or a replay, and the popups around them.

const STAGE_CARD := preload("popups/stage_card.tscn")
const PAUSE_POPUP := preload("popups/pause_popup.tscn")
const RESULT_POPUP := preload("popups/result_popup.tscn")
const RECORDS_POPUP := preload("popups/records_popup.tscn")
const FILE_ERROR_POPUP := preload("res://ui/popups/file_error_popup.tscn")
const CONTROLS_POPUP := preload("controls/controls_popup.tscn")
const SECTION := "blocks"
## A browser's tab can close without a word, and then at most so many pieces are lost.
const PIECES_PER_SAVE := 5

@export var menu: BlocksMenu
@export var screen: BlocksScreen

## Starts the last game again, from a seed.
var _start: Callable
## The table that it counts for, or "" for none.
var _table := ""
var _rank := 0
var _pieces := 0
## The replay on show, or "" in a game.
var _watched := ""

@onready var stages := BlockStages.new($Records)
@onready var _records: BlockRecords = $Records
@onready var _bindings: BlockBindings = $Bindings
@onready var _handling: BlockHandling = $Handling
## Lets the end be seen, and keeps a last drop from pressing a button of the result.
@onready var _result_delay: Timer = $ResultDelay


func _ready() -> void:
	_records.save_manager = save
	_bindings.changed.connect(screen.show_keys.bind(_bindings))
	_bindings.restore(save)
	_handling.restore(save, screen.well)
	screen.show_touch_pad(platform.is_handheld())
	$Sounds.audio = audio
	$Sounds.listen(screen)
	menu.back_pressed.connect(left.emit)
	menu.marathon_chosen.connect(play_marathon)
	menu.sprint_chosen.connect(play_sprint)
	menu.stage_chosen.connect(play_stage)
	menu.rule_set_chosen.connect(_choose_rule_set)
	menu.records_pressed.connect(_open_records.bind(""))
	menu.settings_pressed.connect(settings_requested.emit)
	menu.controls_pressed.connect(_open_controls)
	screen.back_pressed.connect(pause)
	screen.restart_pressed.connect(_on_restart_key)
	screen.well.piece_locked.connect(_on_piece_locked)
	screen.well.game_ended.connect(_on_game_ended)
	_result_delay.timeout.connect(_show_result)


func launch(flags: Flags) -> void:
	if flags.level_file:
		play_file(platform.resolve_path(flags.level_file))
	elif flags.level_number:
		play_stage(flags.level_number)
	elif flags.autoplay:
		play_sprint()
	else:
		play_marathon()


func level_count() -> int:
	return stages.count()


func new_autoplay() -> AutoplayDriver:
	return BlocksAutoplay.new(screen.well, popups)


func help_page() -> Array:
	return [
		["#L", tr("Rows"), tr("Fill a row from wall to wall to clear it.")],
		["#I", tr("Harvest!"), tr("Four rows at once are worth the most.")],
		["#T", tr("T-spin"), tr("Turn a T into a tight slot for extra points.")],
		["#S", tr("Hold"), tr("Keep a piece for later. Swipe up, or tap its box.")],
		["hand", tr("By touch or mouse"), tr("Drag to move, tap to turn, flick down to drop.")],
	]


func keys_help() -> Array:
	return [
		["controls", tr("Fruit Stack"), tr("It has keys of its own: see Controls in its pause.")],
	]


func apply_motion() -> void:
	screen.well.reduced_motion = Motion.reduced


func suspend() -> void:
	_keep_game()
	# Nodes cannot be added while a notification is on its way through the tree.
	pause.call_deferred()


func open() -> void:
	unfinished.forget()
	_result_delay.stop()
	screen.well.stop()
	menu.show_progress(_rule_set(), _records, stages)
	_show(menu, &"menu")


func play_marathon() -> void:
	_table = BlockTables.way_table("marathon", _rule_set())
	_begin(_start_of(_table))


func play_sprint() -> void:
	_table = BlockTables.way_table("sprint", _rule_set())
	_begin(_start_of(_table))


func play_stage(number: int) -> void:
	_open_stage(stages.path_of(number), BlockTables.stage_table(number))


func play_file(path: String) -> void:
	_open_stage(path, "")


func watch(replay: String) -> void:
	_table = ""
	_begin(func(_chance: int) -> Error: return screen.well.start_replay(replay), replay)


func _refuse(problems: String) -> void:
	_open_refusal(FILE_ERROR_POPUP, problems)


func pause() -> void:
	var is_over := screen.well.get_status() != "playing" or not _result_delay.is_stopped()
	if screens.current != screen or popups.top() or is_over:
		return
	screen.set_paused(true)
	_keep_game()
	var popup := _open_pause(PAUSE_POPUP, _give_up.bind(open)) as BlocksPausePopup
	popup.offer_replay(_watched != "")
	popup.save_replay_pressed.connect(_offer_replay)
	popup.controls_pressed.connect(_open_controls)


func _open_stage(path: String, table: String) -> void:
	_table = table
	if _begin(func(chance: int) -> Error: return screen.well.start_stage(path, chance)):
		screen.set_paused(true)
		var card := _open_card(STAGE_CARD, open) as BlockStageCard
		card.present(BlockTables.stage_of(table), screen.well.get_info())


func _begin(start: Callable, replay := "") -> bool:
	if start.call(_next_seed()) != OK:
		var problems := screen.well.get_error()
		open()
		_refuse(problems)
		return false
	unfinished.forget()
	_show_game(start, replay, _is_first_game())
	return true


func _go_on(table: String, text: String) -> bool:
	if screen.well.resume(text) != OK or screen.well.get_status() != "playing":
		screen.well.stop()
		return false
	_table = table
	_show_game(_start_of(table), "", false)
	pause()
	return true


func _show_game(start: Callable, replay: String, teaches: bool) -> void:
	_start = start
	_watched = replay
	_pieces = 0
	_result_delay.stop()
	screen.begin(BlockTables.stage_of(_table), teaches)
	_show(screen, &"blocks")


## What starts a game for [param table], from a seed.
func _start_of(table: String) -> Callable:
	var well := screen.well
	var stage := BlockTables.stage_of(table)
	var start := well.start_sprint if table.begins_with("sprint") else well.start_marathon
	if stage > 0:
		return func(chance: int) -> Error: return well.start_stage(stages.path_of(stage), chance)
	return func(chance: int) -> Error: return start.call(table.get_slice("_", 1), chance)


func _on_piece_locked() -> void:
	_pieces += 1
	if _pieces % PIECES_PER_SAVE == 0:
		_keep_game()


func _keep_game() -> void:
	if _table and _pieces > 0 and screen.well.get_status() == "playing":
		unfinished.keep(_table, screen.well.get_replay())


## The first stage until it is won, and any game before one has been finished.
func _is_first_game() -> bool:
	if _table == BlockTables.stage_table(1):
		return not stages.is_won(1)
	return _table != "" and _records.get_history().is_empty()


func _retry() -> void:
	_begin(_start, _watched)


func _has_long_run() -> bool:
	return _table.begins_with("marathon") and screen.well.get_score() > 0


func _on_restart_key() -> void:
	if _has_long_run():
		pause()
	_give_up(_retry)


func _replay() -> String:
	return _watched if _watched else screen.well.get_replay()


func _offer_replay() -> void:
	replay_offered.emit(_replay())


func _resume() -> void:
	popups.close_all()
	screen.set_paused(false)


func _on_game_ended(_won: bool) -> void:
	_rank = _records.add_game(screen.well, _table, _player_name()) if _table else 0
	unfinished.forget()
	_result_delay.start()


func _show_result() -> void:
	popups.close_all()
	var stage := BlockTables.stage_of(_table)
	var has_next := stages.has_next(stage) and screen.well.get_status() == "won"
	var popup := popups.open(RESULT_POPUP) as BlockResultPopup
	popup.present(screen.well, has_next)
	if _table:
		popup.show_rank(
			_rank, _player_name(), BlockTables.has_medal(_table, screen.well.get_status())
		)
	popup.name_typed.connect(_rename)
	popup.next_pressed.connect(play_stage.bind(stage + 1))
	popup.restart_pressed.connect(_retry)
	popup.watch_pressed.connect(watch.bind(_replay()))
	popup.save_replay_pressed.connect(_offer_replay)
	popup.records_pressed.connect(_open_records.bind(_table))
	popup.dismissed.connect(open)


func _rename(player_name: String) -> void:
	_records.rename_last(player_name)
	save.set_value(SECTION, "name", player_name)


func _open_records(table: String) -> void:
	var popup := popups.open_over(RECORDS_POPUP) as BlockRecordsPopup
	popup.present(_records, stages.count(), table)


func _open_controls() -> void:
	var popup := popups.open_over(CONTROLS_POPUP) as BlockControlsPopup
	popup.edit(_bindings, _handling, InputDevice.is_gamepad())
	popup.refused.connect(told.emit)


func _choose_rule_set(rule_set: String) -> void:
	save.set_value(SECTION, "rule_set", rule_set)
	menu.show_progress(rule_set, _records, stages)


func _rule_set() -> String:
	return "classic" if save.get_value(SECTION, "rule_set", "") == "classic" else "modern"


func _player_name() -> String:
	return save.get_value(SECTION, "name", "")
