class_name Main
extends Control
## The whole game: reads the flags and wires the screens, the popups, the sound and the save.

const EXIT_FAILED := 1
const EXIT_BAD_USAGE := 2
const HINT_SECONDS := 5.0

var platform := Platform.new()

var _flags: Flags

@onready var _manager: GameManager = %GameManager
@onready var _preferences: Preferences = %Preferences
@onready var _audio: GameAudio = %Audio
@onready var _system: SystemEvents = %SystemEvents
@onready var _swap: SwapMode = %SwapMode
@onready var _orbs: OrbMode = %OrbMode
@onready var _blocks: BlocksMode = %BlocksMode
@onready var _screens: ScreenStack = %Screens
@onready var _title: TitleScreen = %Title
@onready var _popups: PopupStack = %Popups
@onready var _menus: CommonMenus = %Menus
@onready var _notice: Notice = %Notice


# Before any child is ready, and so before the save is read.
func _enter_tree() -> void:
	_flags = Flags.new(platform.arguments())
	var ends_at_once := (_flags.help or _flags.error != "") and platform.can_quit()
	if _flags.autoplay or ends_at_once:
		%SaveManager.save_path = ""
	for part: Node in [%SafeArea, %SwapMode, %ReplayKeeper, %Preferences, %Haptics]:
		part.set(&"platform", platform)
	Fonts.install(theme)


func _ready() -> void:
	if get_tree().current_scene == self:
		platform.open_window(get_window())
	_wire_menus()
	_wire_system()
	_preferences.restore(_flags.language, platform.language())
	_check_level_number()
	if _flags.error:
		_refuse_flags()
	elif _flags.help:
		print(Flags.USAGE)
		_show_title()
		_quit()
	else:
		_launch()


func _wire_menus() -> void:
	_title.offer_quit(platform.can_quit())
	_title.play_pressed.connect(_swap.show_map)
	_title.settings_pressed.connect(_menus.open_settings)
	_title.help_pressed.connect(_menus.open_help)
	_menus.progress_cleared.connect(_on_progress_cleared)
	_title.quit_pressed.connect(_quit)
	_swap.left.connect(_show_title)
	_swap.settings_requested.connect(_menus.open_settings)
	_swap.help_requested.connect(_menus.open_help)
	_swap.replay_offered.connect(%ReplayKeeper.keep.bind("swap"))
	_swap.game_dropped.connect(%SaveNotices.tell_of_dropped_game.unbind(1))
	%ReplayKeeper.told.connect(_notice.announce.bind(Notice.BRIEF_SECONDS))
	_preferences.applied.connect(_apply_preferences)
	_title.orbs_pressed.connect(_orbs.show_ladder)
	_orbs.left.connect(_show_title)
	_orbs.settings_requested.connect(_menus.open_settings)
	_orbs.help_requested.connect(_menus.open_help.bind("orbs"))
	_title.blocks_pressed.connect(_blocks.show_menu)
	_blocks.left.connect(_show_title)
	_blocks.settings_requested.connect(_menus.open_settings)
	_blocks.help_requested.connect(_menus.open_help.bind("blocks"))
	_blocks.binding_refused.connect(_notice.announce.bind("", Notice.BRIEF_SECONDS))
	_blocks.replay_offered.connect(%ReplayKeeper.keep.bind("blocks"))
	_popups.changed.connect(func() -> void: _screens.covered = _popups.top() != null)
	_popups.opened.connect(_audio.play.bind(&"popup"))
	%ButtonFeel.pressed.connect(_audio.play.bind(&"button"))


func _wire_system() -> void:
	_audio.played.connect(%Haptics.feel.unbind(1))
	_system.pause_requested.connect(_toggle_pause)
	_system.back_requested.connect(_go_back)
	if not _flags.autoplay:
		_system.suspended.connect(_preferences.flush)
		_system.suspended.connect(_manager.checkpoint)
		# Deferred: nodes cannot be added while a notification is on its way through the tree.
		_system.suspended.connect(_swap.stop_the_clock, CONNECT_DEFERRED)
		_system.suspended.connect(_orbs.drop_orb)
		_system.suspended.connect(_blocks.pause, CONNECT_DEFERRED)
	_blocks.screen.show_touch_pad(platform.is_handheld())
	if platform.is_handheld():
		platform.show_pointer(false)
		_system.mouse_moved.connect(platform.show_pointer.bind(true))


func _check_level_number() -> void:
	var levels: Array = _manager.get_levels()
	if _flags.mode == "orbs":
		levels = range(1, _orbs.progress.count() + 1)
	elif _flags.mode == "blocks":
		levels = range(1, _blocks.stages.count() + 1)
	if _flags.level_number > 0 and _flags.level_number not in levels:
		var facts := [_flags.level_number, levels.size()]
		_flags.error = "--level: there is no level %d among the campaign's %d" % facts


func _refuse_flags() -> void:
	printerr("MatchThree: %s\n\n%s" % [_flags.error, Flags.USAGE])
	_show_title()
	_notice.announce(tr("The address has a mistake."), _flags.error)
	_quit(EXIT_BAD_USAGE)


func _launch() -> void:
	_manager.seed = _flags.game_seed
	_orbs.game_seed = _flags.game_seed
	_blocks.game_seed = _flags.game_seed
	if _flags.probe:
		add_child(Probe.new(_manager, _screens, _popups))
	if _flags.replay_file:
		_watch(platform.resolve_path(_flags.replay_file))
	elif _flags.mode == "orbs":
		_launch_orbs()
	elif _flags.mode == "blocks":
		_launch_blocks()
	else:
		_launch_swap()


func _watch(path: String) -> void:
	var replay := ReplayFile.new()
	replay.open(path)
	if _flags.autoplay and replay.get_mode() == "swap":
		_flags.error = "--autoplay cannot play a replay of swap mode; `matchthree replay` checks it"
		_refuse_flags()
		return
	if _flags.autoplay and replay.get_mode() == "blocks":
		_add_autoplay(BlocksAutoplay.new(_blocks.screen.well, _popups))
	elif _flags.autoplay:
		_add_autoplay(Autoplay.new(_manager, _popups))
	match replay.get_mode():
		"swap":
			_swap.watch(path)
		"blocks":
			_blocks.watch(replay.get_text())
		_:
			_show_title()
			_blocks.refuse(replay.get_error())


func _launch_orbs() -> void:
	if _flags.autoplay:
		_add_autoplay(OrbAutoplay.new(_orbs))
	if _flags.level_file:
		_orbs.play_file(platform.resolve_path(_flags.level_file))
	else:
		_orbs.play(_flags.level_number if _flags.level_number else _orbs.progress.current())


func _launch_blocks() -> void:
	if _flags.autoplay:
		_add_autoplay(BlocksAutoplay.new(_blocks.screen.well, _popups))
	if _flags.level_file:
		_blocks.play_file(platform.resolve_path(_flags.level_file))
	elif _flags.level_number:
		_blocks.play_stage(_flags.level_number)
	elif _flags.autoplay:
		_blocks.play_sprint()
	else:
		_blocks.play_marathon()


func _launch_swap() -> void:
	if _flags.autoplay:
		_add_autoplay(Autoplay.new(_manager, _popups))
	if _flags.level_file:
		_swap.play_file(platform.resolve_path(_flags.level_file))
	elif _flags.skips_menus():
		_play_swap()
	elif not _swap.return_to_game():
		_show_title()


func _play_swap() -> void:
	if _flags.level_number > 0:
		_swap.play_anew(_flags.level_number)
	elif _flags.game_seed >= 0:
		_swap.play_anew(_manager.get_current_level())
	elif not _swap.return_to_game():
		_swap.play(_manager.get_current_level())


func _apply_preferences() -> void:
	var board := _manager.board
	board.hint_delay = HINT_SECONDS if _preferences.shows_hints() else 0.0
	%Haptics.enabled = platform.can_vibrate() and _preferences.is_on("vibration_on")
	for each: Control in [board, _orbs.battle_screen.board, _orbs.practice.board]:
		each.set(&"animation_speed", Motion.speed)
		each.set(&"reduced_motion", Motion.reduced)
	_blocks.screen.well.reduced_motion = Motion.reduced


func _add_autoplay(autoplay: AutoplayDriver) -> void:
	autoplay.finished.connect(_quit)
	autoplay.failed.connect(_quit.bind(EXIT_FAILED))
	add_child(autoplay)


func _show_title() -> void:
	_screens.switch_to(_title)
	_audio.play_music(&"menu")


func _go_back(from_system: bool) -> void:
	if _popups.top():
		_popups.top().dismissed.emit()
	elif _screens.current != _title:
		_screens.current.back_pressed.emit()
	elif from_system:
		_quit()


func _toggle_pause() -> void:
	if _popups.top() is PausePopup or (_popups.top() == null and _screens.current.is_game):
		_go_back(false)


func _on_progress_cleared() -> void:
	_show_title()
	_notice.announce(tr("Your progress has been cleared."), "", Notice.BRIEF_SECONDS)


func _quit(exit_code := 0) -> void:
	if platform.can_quit():
		platform.quit(exit_code)
