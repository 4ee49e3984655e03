class_name Main
extends Control
## The whole game: wires the screens, the popups, the sound and the save.

const EXIT_FAILED := 1
const EXIT_BAD_USAGE := 2
const HINT_SECONDS := 5.0
const PALETTE := preload("res://ui/palette.tres")

var platform: Platform = WebPlatform.new() if OS.has_feature("web") else Platform.new()

var _flags: Flags
var _modes: Array[SideMode] = []

@onready var _manager: GameManager = %GameManager
@onready var _preferences: Preferences = %Preferences
@onready var _audio: GameAudio = %Audio
@onready var _system: SystemEvents = %SystemEvents
@onready var _swap: SwapMode = %SwapMode
@onready var _screens: ScreenStack = %Screens
@onready var _title: TitleScreen = %Title
@onready var _popups: PopupStack = %Popups
@onready var _menus: CommonMenus = %Menus
@onready var _notice: Notice = %Notice
@onready var _launcher: Launcher = %Launcher


# Before any child is ready, and so before the save is read.
func _enter_tree() -> void:
	_flags = Flags.new(platform.arguments())
	var ends_at_once := (_flags.help or _flags.error != "") and platform.can_quit()
	if _flags.autoplay or ends_at_once:
		%SaveManager.save_path = ""
	for part: Node in [%SafeArea, %SwapMode, %ReplayKeeper, %Preferences, %Haptics, %Launcher]:
		part.set(&"platform", platform)
	Languages.install()
	Fonts.install(theme)
	PALETTE.paint(theme)
	_modes = SideMode.make_all()
	for mode: SideMode in _modes:
		_install(mode)


func _ready() -> void:
	if get_tree().current_scene == self:
		platform.open_window(get_window())
	_wire_menus()
	_wire_modes()
	_wire_system()
	_add_extras()
	_preferences.restore(_flags.language, platform.language())
	if _flags.probe:
		_launcher.add_probe()
	_launcher.check(_flags)
	if _flags.error:
		_refuse_flags()
	elif _flags.help:
		print(Flags.USAGE)
		_show_title()
		_quit()
	else:
		_launcher.launch(_flags)


func _install(mode: SideMode) -> void:
	mode.platform = platform
	mode.save = %SaveManager
	mode.screens = %Screens
	mode.popups = %Popups
	mode.audio = %Audio
	for part: Node in mode.get_children():
		if part is Screen or part == mode.title_button:
			# A node cannot keep an owner that it is no longer under.
			for owned: Node in part.find_children("*", "", true, false) + [part]:
				owned.owner = null if owned.owner == mode else owned.owner
			part.reparent(%Screens if part is Screen else %Title.get_node("Modes"), false)
	add_child(mode)
	mode.owner = self
	mode.unique_name_in_owner = true
	%Preferences.kept_keys.merge(mode.settings)
	%Launcher.modes[mode.id] = mode
	%Menus.modes.append(mode)


func _add_extras() -> void:
	for extra: Extra in Extra.make_all():
		extra.swap = _swap
		extra.save = %SaveManager
		add_child(extra)


func _wire_menus() -> void:
	_title.offer_quit(platform.can_quit())
	_title.settings_pressed.connect(_menus.open_settings)
	_title.help_pressed.connect(_menus.open_help)
	_title.quit_pressed.connect(_quit)
	%ProgressMenu.changed.connect(_show_title)
	%ProgressMenu.told.connect(_notice.announce)
	%ReplayMenu.watch_requested.connect(_launcher.watch)
	_preferences.applied.connect(_apply_preferences)
	_popups.changed.connect(func() -> void: _screens.covered = _popups.top() != null)
	_popups.opened.connect(_audio.play.bind(&"popup"))
	%ButtonFeel.pressed.connect(_audio.play.bind(&"button"))
	%ReplayKeeper.told.connect(_notice.announce.bind(Notice.BRIEF_SECONDS))


func _wire_modes() -> void:
	_launcher.title_wanted.connect(_show_title)
	_launcher.autoplay_finished.connect(_quit)
	_launcher.autoplay_failed.connect(_quit.bind(EXIT_FAILED))
	_title.play_pressed.connect(_swap.show_map)
	_swap.left.connect(_show_title)
	_swap.settings_requested.connect(_menus.open_settings)
	_swap.help_requested.connect(_menus.open_help)
	_swap.replay_offered.connect(%ReplayKeeper.keep.bind("swap"))
	_swap.game_dropped.connect(%SaveNotices.tell_of_dropped_game.unbind(1))
	_swap.game_caught_up.connect(%SaveNotices.tell_of_other_copy)
	for mode: SideMode in _modes:
		mode.title_button.pressed.connect(mode.enter)
		mode.game_dropped.connect(%SaveNotices.tell_of_dropped_game)
		mode.left.connect(_show_title)
		mode.settings_requested.connect(_menus.open_settings)
		mode.help_requested.connect(_menus.open_help.bind(mode))
		mode.told.connect(_notice.announce.bind("", Notice.BRIEF_SECONDS))
		mode.replay_offered.connect(%ReplayKeeper.keep.bind(mode.id))


func _wire_system() -> void:
	_audio.played.connect(%Haptics.feel.unbind(1))
	_system.pause_requested.connect(_toggle_pause)
	_system.back_requested.connect(_go_back)
	platform.back_pressed.connect(_go_back.bind(true))
	if not _flags.autoplay:
		_system.suspended.connect(_preferences.flush)
		_system.suspended.connect(_manager.checkpoint)
		_system.resumed.connect(_manager.checkpoint)
		# Deferred: nodes cannot be added while a notification is on its way through the tree.
		_system.suspended.connect(_swap.stop_the_clock, CONNECT_DEFERRED)
		for mode: SideMode in _modes:
			_system.suspended.connect(mode.suspend)
	if platform.is_handheld():
		platform.show_pointer(false)
		_system.mouse_moved.connect(platform.show_pointer.bind(true))


func _refuse_flags() -> void:
	printerr("MatchThree: %s\n\n%s" % [_flags.error, Flags.USAGE])
	_show_title()
	# The player may have looked away while the page loaded.
	_notice.announce(tr("The address has a mistake."), _flags.error, Notice.UNTIL_PRESSED)
	_quit(EXIT_BAD_USAGE)


func _apply_preferences() -> void:
	Fonts.prefer(theme.default_font, _preferences.language)
	var board := _manager.board
	board.hint_delay = HINT_SECONDS if _preferences.shows_hints() else 0.0
	%Haptics.enabled = platform.can_vibrate() and _preferences.is_on("vibration_on")
	board.animation_speed = Motion.speed
	board.reduced_motion = Motion.reduced
	for mode: SideMode in _modes:
		mode.apply_motion()


func _show_title() -> void:
	_screens.switch_to(_title)
	_audio.play_music(&"menu")


func _go_back(from_system: bool) -> void:
	if _popups.top():
		_popups.top().dismissed.emit()
	elif _screens.current != _title:
		_screens.current.back_pressed.emit()
	elif from_system:
		platform.back_out()


func _toggle_pause() -> void:
	if _popups.top() is PausePopup or (_popups.top() == null and _screens.current.is_game):
		_go_back(false)


func _quit(exit_code := 0) -> void:
	if platform.can_quit():
		platform.quit(exit_code)
