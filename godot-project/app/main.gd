class_name Main
extends Control
## The whole game: reads the flags and wires the screens, the popups, the sound and the save.

const EXIT_FAILED := 1
const EXIT_BAD_USAGE := 2
const HINT_SECONDS := 5.0
## Each move is saved, and a full disk need not be news after each.
const SAVE_FAILURE_QUIET_SECONDS := 60.0
const SETTINGS_POPUP := preload("res://menus/settings/settings_popup.tscn")

var platform := Platform.new()

var _flags: Flags
var _save_failure_quiet: SceneTreeTimer

@onready var _manager: GameManager = %GameManager
@onready var _preferences: Preferences = %Preferences
@onready var _audio: GameAudio = %Audio
@onready var _system: SystemEvents = %SystemEvents
@onready var _swap: SwapMode = %SwapMode
@onready var _screens: ScreenStack = %Screens
@onready var _title: TitleScreen = %Title
@onready var _popups: PopupStack = %Popups
@onready var _notice: Notice = %Notice


# Before any child is ready, and so before the save is read.
func _enter_tree() -> void:
	_flags = Flags.new(platform.arguments())
	var ends_at_once := (_flags.help or _flags.error != "") and platform.can_quit()
	if _flags.autoplay or ends_at_once:
		%SaveManager.save_path = ""
	%SafeArea.platform = platform
	%SwapMode.platform = platform
	%ReplayKeeper.platform = platform
	Fonts.install(theme)


func _ready() -> void:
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
	_title.settings_pressed.connect(_open_settings)
	_title.quit_pressed.connect(_quit)
	_swap.left.connect(_show_title)
	_swap.settings_requested.connect(_open_settings)
	_swap.replay_offered.connect(%ReplayKeeper.keep.bind("swap"))
	_swap.game_dropped.connect(_on_game_dropped)
	%ReplayKeeper.told.connect(_notice.announce)
	_preferences.applied.connect(_apply_hints)
	_popups.changed.connect(func() -> void: _screens.covered = _popups.top() != null)
	_popups.opened.connect(_audio.play.bind(&"popup"))
	%ButtonFeel.pressed.connect(_audio.play.bind(&"button"))


func _wire_system() -> void:
	%SaveManager.save_failed.connect(_on_save_failed)
	%SaveManager.save_recovered.connect(_on_save_recovered)
	_system.back_requested.connect(_go_back)
	if not _flags.autoplay:
		_system.suspended.connect(_preferences.flush)
		_system.suspended.connect(_manager.checkpoint)
		# Deferred: nodes cannot be added while a notification is on its way through the tree.
		_system.suspended.connect(_swap.stop_the_clock, CONNECT_DEFERRED)
	if platform.is_handheld():
		platform.show_pointer(false)
		_system.mouse_moved.connect(platform.show_pointer.bind(true))


func _check_level_number() -> void:
	var levels := _manager.get_levels()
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
	if _flags.probe:
		add_child(Probe.new(_manager, _screens, _popups))
	if _flags.autoplay:
		var autoplay := Autoplay.new(_manager, _popups)
		autoplay.finished.connect(_quit)
		autoplay.failed.connect(_quit.bind(EXIT_FAILED))
		add_child(autoplay)
	if _flags.replay_file:
		_swap.watch(platform.resolve_path(_flags.replay_file))
	elif _flags.level_file:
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


func _apply_hints() -> void:
	_manager.board.hint_delay = HINT_SECONDS if _preferences.shows_hints() else 0.0


func _show_title() -> void:
	_screens.switch_to(_title)
	_audio.play_music(&"menu")


func _open_settings() -> void:
	var popup := _popups.open(SETTINGS_POPUP) as SettingsPopup
	popup.edit(_preferences)
	popup.dismissed.connect(_popups.close_top)
	popup.sound_volume_changed.connect(_audio.play.bind(&"select"))


func _go_back(from_system: bool) -> void:
	if _popups.top():
		_popups.top().dismissed.emit()
	elif _screens.current != _title:
		_screens.current.back_pressed.emit()
	elif from_system:
		_quit()


func _on_save_failed(detail: String) -> void:
	if _save_failure_quiet == null or _save_failure_quiet.time_left <= 0.0:
		_save_failure_quiet = get_tree().create_timer(SAVE_FAILURE_QUIET_SECONDS)
		_notice.announce(tr("Your progress could not be saved."), detail)


func _on_game_dropped(detail: String) -> void:
	_notice.announce(tr("Your unfinished game could not be opened."), detail)


func _on_save_recovered(detail: String) -> void:
	_notice.announce(tr("Your save was damaged and has been set aside."), detail)


func _quit(exit_code := 0) -> void:
	if platform.can_quit():
		platform.quit(exit_code)
