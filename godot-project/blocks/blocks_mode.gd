class_name BlocksMode
extends Node
## The way through blocks mode: its menu, a game or a replay, and the popups around them.

## The player went back from the menu.
signal left
signal settings_requested
signal help_requested
signal binding_refused(why: String)
signal replay_offered(text: String)

const STAGE_CARD := preload("popups/stage_card.tscn")
const PAUSE_POPUP := preload("popups/pause_popup.tscn")
const RESULT_POPUP := preload("popups/result_popup.tscn")
const RECORDS_POPUP := preload("popups/records_popup.tscn")
const FILE_ERROR_POPUP := preload("popups/file_error_popup.tscn")
const CONTROLS_POPUP := preload("controls/controls_popup.tscn")
const SECTION := "blocks"

@export var save: SaveManager
@export var screens: ScreenStack
@export var popups: PopupStack
@export var menu: BlocksMenu
@export var screen: BlocksScreen
@export var audio: GameAudio

## -1 for a new one in each game.
var game_seed := -1

## Starts the last game again, from a seed.
var _start: Callable
## The table that it counts for, or "" for none.
var _table := ""
var _rank := 0

@onready var stages: BlockStages = $Stages
@onready var _records: BlockRecords = $Records
@onready var _bindings: BlockBindings = $Bindings
## Lets the end be seen, and keeps a last drop from pressing a button of the result.
@onready var _result_delay: Timer = $ResultDelay


func _ready() -> void:
	_records.save_manager = save
	_bindings.changed.connect(screen.show_keys.bind(_bindings))
	_bindings.restore(save, screen.well)
	$Sounds.listen(screen, audio)
	menu.back_pressed.connect(left.emit)
	menu.marathon_chosen.connect(play_marathon)
	menu.sprint_chosen.connect(play_sprint)
	menu.stage_chosen.connect(play_stage)
	menu.rule_set_chosen.connect(_choose_rule_set)
	menu.records_pressed.connect(_open_records.bind(""))
	menu.settings_pressed.connect(settings_requested.emit)
	menu.controls_pressed.connect(_open_controls)
	screen.back_pressed.connect(pause)
	screen.restart_pressed.connect(_restart)
	screen.well.game_ended.connect(_on_game_ended)
	_result_delay.timeout.connect(_show_result)


func show_menu() -> void:
	_close_popups()
	screen.well.stop()
	menu.show_progress(_rule_set(), _records, stages)
	screens.switch_to(menu)
	audio.play_music(&"menu")


func play_marathon() -> void:
	_table = BlockTexts.way_table("marathon", _rule_set())
	_begin(func(chance: int) -> Error: return screen.well.start_marathon(_rule_set(), chance))


func play_sprint() -> void:
	_table = BlockTexts.way_table("sprint", _rule_set())
	_begin(func(chance: int) -> Error: return screen.well.start_sprint(_rule_set(), chance))


func play_stage(number: int) -> void:
	_open_stage(stages.path_of(number), BlockTexts.stage_table(number))


func play_file(path: String) -> void:
	_open_stage(path, "")


func watch(replay: String) -> void:
	_table = ""
	_begin(func(_chance: int) -> Error: return screen.well.start_replay(replay))


## Shows why a stage or a replay was refused, over whatever is on the screen.
func refuse(problems: String) -> void:
	var popup := popups.open(FILE_ERROR_POPUP) as LevelErrorPopup
	popup.present(problems)
	popup.dismissed.connect(popups.close_top)


func pause() -> void:
	var is_over := screen.well.get_status() != "playing" or not _result_delay.is_stopped()
	if screens.current != screen or popups.top() or is_over:
		return
	screen.set_paused(true)
	var popup := popups.open(PAUSE_POPUP) as BlocksPausePopup
	popup.dismissed.connect(_resume)
	popup.restart_pressed.connect(_restart)
	popup.controls_pressed.connect(_open_controls)
	popup.settings_pressed.connect(settings_requested.emit)
	popup.help_pressed.connect(help_requested.emit)
	popup.menu_pressed.connect(show_menu)


func _open_stage(path: String, table: String) -> void:
	_table = table
	if _begin(func(chance: int) -> Error: return screen.well.start_stage(path, chance)):
		screen.set_paused(true)
		var card := popups.open(STAGE_CARD) as BlockStageCard
		card.present(BlockTexts.stage_of(table), screen.well.get_info())
		card.start_pressed.connect(_resume)
		card.dismissed.connect(show_menu)


func _begin(start: Callable) -> bool:
	if start.call(game_seed if game_seed >= 0 else randi()) != OK:
		var problems := screen.well.get_error()
		show_menu()
		refuse(problems)
		return false
	_start = start
	_close_popups()
	screen.begin(BlockTexts.stage_of(_table), _is_first_game())
	screens.switch_to(screen)
	audio.play_music(&"blocks")
	return true


## The first stage until it is won, and any game before one has been finished.
func _is_first_game() -> bool:
	if _table == BlockTexts.stage_table(1):
		return not _records.get_table(_table).any(BlockTexts.is_timed)
	return _table != "" and _records.get_history().is_empty()


func _restart() -> void:
	_begin(_start)


func _resume() -> void:
	popups.close_all()
	screen.set_paused(false)


func _close_popups() -> void:
	_result_delay.stop()
	popups.close_all()


func _on_game_ended(_won: bool) -> void:
	_rank = _records.add_game(screen.well, _table, _player_name()) if _table else 0
	_result_delay.start()


func _show_result() -> void:
	popups.close_all()
	var next := BlockTexts.stage_of(_table) + 1
	var has_next := next > 1 and next <= stages.count() and screen.well.get_status() == "won"
	var popup := popups.open(RESULT_POPUP) as BlockResultPopup
	popup.present(screen.well, has_next)
	if _table:
		popup.show_rank(_rank, _player_name())
	popup.name_typed.connect(_rename)
	popup.next_pressed.connect(play_stage.bind(next))
	popup.restart_pressed.connect(_restart)
	popup.watch_pressed.connect(watch.bind(screen.well.get_replay()))
	popup.save_replay_pressed.connect(replay_offered.emit.bind(screen.well.get_replay()))
	popup.records_pressed.connect(_open_records.bind(_table))
	popup.dismissed.connect(show_menu)


func _rename(player_name: String) -> void:
	_records.rename_last(player_name)
	save.set_value(SECTION, "name", player_name)


func _open_records(table: String) -> void:
	var popup := popups.open(RECORDS_POPUP) as BlockRecordsPopup
	popup.present(_records, stages.count(), table)
	popup.dismissed.connect(popups.close_top)


func _open_controls() -> void:
	var popup := popups.open(CONTROLS_POPUP) as BlockControlsPopup
	popup.edit(_bindings)
	popup.refused.connect(binding_refused.emit)
	popup.dismissed.connect(popups.close_top)


func _choose_rule_set(rule_set: String) -> void:
	save.set_value(SECTION, "rule_set", rule_set)
	menu.show_progress(rule_set, _records, stages)


func _rule_set() -> String:
	return "classic" if save.get_value(SECTION, "rule_set", "") == "classic" else "modern"


func _player_name() -> String:
	return save.get_value(SECTION, "name", "")
