class_name Launcher
extends Node
## Takes the game to where its flags ask it to begin.

signal title_wanted
signal autoplay_finished
signal autoplay_failed

const FILE_ERROR_POPUP := preload("res://ui/popups/file_error_popup.tscn")

@export var manager: GameManager
@export var screens: ScreenStack
@export var popups: PopupStack
@export var swap: SwapMode

var platform: Platform
## By their ids.
var modes: Dictionary[String, SideMode] = {}


## Sets the error of [param flags] that are well formed, but ask for what cannot be done.
func check(flags: Flags) -> void:
	if flags.error:
		return
	var levels := _levels_of(flags.mode)
	if flags.level_number > 0 and flags.level_number not in levels:
		var facts := [flags.level_number, levels.size()]
		flags.error = "--level: there is no level %d among the campaign's %d" % facts
	elif flags.autoplay and flags.replay_file and _open_replay(flags).get_mode() == "swap":
		flags.error = "--autoplay cannot play a replay of swap mode; `matchthree replay` checks it"


func add_probe() -> void:
	add_child(Probe.new(manager, screens, popups))


func launch(flags: Flags) -> void:
	manager.seed = flags.game_seed
	for mode: SideMode in modes.values():
		mode.game_seed = flags.game_seed
	var replay := _open_replay(flags) if flags.replay_file else null
	if flags.autoplay:
		_add_autoplay(replay.get_mode() if replay else flags.mode)
	if replay:
		_watch(replay, platform.resolve_path(flags.replay_file))
	elif flags.mode in modes:
		var starts_anew := (
			flags.level_file or flags.level_number or flags.game_seed != Flags.NO_SEED
		)
		if starts_anew or not modes[flags.mode].return_to_game():
			modes[flags.mode].launch(flags)
	else:
		_launch_swap(flags)


## Shows a replay of any mode, or why it is refused.
func watch(path: String) -> void:
	var replay := ReplayFile.new()
	if replay.open(path) == OK:
		_watch(replay, path)
	else:
		_refuse(replay.get_error())


func _levels_of(mode: String) -> Array:
	return range(1, modes[mode].level_count() + 1) if mode in modes else manager.get_levels()


func _open_replay(flags: Flags) -> ReplayFile:
	var replay := ReplayFile.new()
	replay.open(platform.resolve_path(flags.replay_file))
	return replay


func _add_autoplay(mode: String) -> void:
	var driver := modes[mode].new_autoplay() if mode in modes else SwapAutoplay.new(manager, popups)
	driver.finished.connect(autoplay_finished.emit)
	driver.failed.connect(autoplay_failed.emit)
	add_child(driver)


func _watch(replay: ReplayFile, path: String) -> void:
	var mode := replay.get_mode()
	if mode == "swap":
		swap.watch(path)
	elif mode in modes:
		modes[mode].watch(replay.get_text())
	else:
		title_wanted.emit()
		_refuse("%s: this game has no %s mode" % [path, mode] if mode else replay.get_error())


func _refuse(problems: String) -> void:
	(popups.open_over(FILE_ERROR_POPUP) as LevelErrorPopup).present(problems)


func _launch_swap(flags: Flags) -> void:
	if flags.level_file:
		swap.play_file(platform.resolve_path(flags.level_file))
	elif flags.level_number:
		swap.play_anew(flags.level_number)
	elif flags.game_seed != Flags.NO_SEED:
		swap.play_anew(manager.get_current_level())
	elif swap.return_to_game():
		return
	elif flags.autoplay or flags.mode == "swap":
		swap.play(manager.get_current_level())
	elif not modes.values().any(func(mode: SideMode) -> bool: return mode.return_to_game()):
		title_wanted.emit()
