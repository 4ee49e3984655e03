class_name CommonMenus
extends Node
## Opens what every screen can lead to: the settings, the help and the credits.

const SETTINGS_POPUP := preload("settings/settings_popup.tscn")
const LANGUAGE_POPUP := preload("settings/language_popup.tscn")
const HELP_POPUP := preload("help/help_popup.tscn")
const CREDITS_POPUP := preload("credits/credits_popup.tscn")

@export var preferences: Preferences
@export var manager: GameManager
@export var screens: ScreenStack
@export var popups: PopupStack
@export var audio: GameAudio
@export var replays: ReplayMenu
@export var progress: ProgressMenu

var modes: Array[SideMode] = []


func open_settings() -> void:
	var popup := popups.open_over(SETTINGS_POPUP) as SettingsPopup
	popup.edit(preferences)
	popup.set_over_game(screens.current.is_game)
	popup.sound_volume_changed.connect(audio.play.bind(&"select"))
	popup.language_pressed.connect(_offer_languages)
	popup.help_pressed.connect(open_help)
	popup.credits_pressed.connect(popups.open_over.bind(CREDITS_POPUP))
	popup.replays_pressed.connect(replays.open)
	popup.export_pressed.connect(progress.export_to_file)
	popup.import_pressed.connect(progress.import_from_file)
	popup.clear_pressed.connect(progress.ask_to_clear)


func open_help(about: SideMode = null) -> void:
	var level := screens.current as LevelScreen
	var info := level.board.get_level_info() if level else {}
	var elements := BoardSkin.new().get_elements(manager.levels_dir)
	(popups.open_over(HELP_POPUP) as HelpPopup).present(modes, about, info, elements)


func _offer_languages() -> void:
	var popup := popups.open_over(LANGUAGE_POPUP) as LanguagePopup
	popup.present(preferences.language)
	popup.chosen.connect(preferences.choose_language)
	popup.chosen.connect(popups.close_top.unbind(1))
