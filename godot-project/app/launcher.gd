class_name Launcher
extends Node
## Takes the game to where its flags ask it to begin.

signal title_wanted
signal autoplay_finished
signal autoplay_failed

@export var manager: GameManager
@export var screens: ScreenStack
@export var popups: PopupStack
@export var swap: SwapMode
@export var orbs: OrbMode
@export var blocks: BlocksMode

var platform: Platform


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
	orbs.game_seed = flags.game_seed
	blocks.game_seed = flags.game_seed
	var replay := _open_replay(flags) if flags.replay_file else null
	if flags.autoplay:
		_add_autoplay(replay.get_mode() if replay else flags.mode)
	if replay:
		_watch(replay, platform.resolve_path(flags.replay_file))
	elif flags.mode == "orbs":
		_launch_orbs(flags)
	elif flags.mode == "blocks":
		_launch_blocks(flags)
	else:
		_launch_swap(flags)


## Shows a replay of any mode, or why it is refused.
func watch(path: String) -> void:
	var replay := ReplayFile.new()
	if replay.open(path) == OK:
		_watch(replay, path)
	else:
		blocks.refuse(replay.get_error())


func _levels_of(mode: String) -> Array:
	match mode:
		"orbs":
			return range(1, orbs.progress.count() + 1)
		"blocks":
			return range(1, blocks.stages.count() + 1)
	return manager.get_levels()


func _open_replay(flags: Flags) -> ReplayFile:
	var replay := ReplayFile.new()
	replay.open(platform.resolve_path(flags.replay_file))
	return replay


func _add_autoplay(mode: String) -> void:
	var driver: AutoplayDriver
	match mode:
		"orbs":
			driver = OrbAutoplay.new(orbs)
		"blocks":
			driver = BlocksAutoplay.new(blocks.screen.well, popups)
		_:
			driver = Autoplay.new(manager, popups)
	driver.finished.connect(autoplay_finished.emit)
	driver.failed.connect(autoplay_failed.emit)
	add_child(driver)


func _watch(replay: ReplayFile, path: String) -> void:
	match replay.get_mode():
		"swap":
			swap.watch(path)
		"blocks":
			blocks.watch(replay.get_text())
		_:
			title_wanted.emit()
			blocks.refuse(replay.get_error())


func _launch_orbs(flags: Flags) -> void:
	if flags.level_file:
		orbs.play_file(platform.resolve_path(flags.level_file))
	else:
		orbs.play(flags.level_number if flags.level_number else orbs.progress.current())


func _launch_blocks(flags: Flags) -> void:
	if flags.level_file:
		blocks.play_file(platform.resolve_path(flags.level_file))
	elif flags.level_number:
		blocks.play_stage(flags.level_number)
	elif flags.autoplay:
		blocks.play_sprint()
	else:
		blocks.play_marathon()


func _launch_swap(flags: Flags) -> void:
	if flags.level_file:
		swap.play_file(platform.resolve_path(flags.level_file))
	elif flags.level_number:
		swap.play_anew(flags.level_number)
	elif flags.game_seed >= 0:
		swap.play_anew(manager.get_current_level())
	elif swap.return_to_game():
		return
	elif flags.autoplay or flags.mode == "swap":
		swap.play(manager.get_current_level())
	else:
		title_wanted.emit()
