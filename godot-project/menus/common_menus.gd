class_name CommonMenus
extends Node
## Opens what every screen can lead to: the settings, the help and the credits.

signal progress_cleared

const SETTINGS_POPUP := preload("settings/settings_popup.tscn")
const CLEAR_POPUP := preload("settings/clear_popup.tscn")
const HELP_POPUP := preload("help/help_popup.tscn")
const CREDITS_POPUP := preload("credits/credits_popup.tscn")

@export var preferences: Preferences
@export var screens: ScreenStack
@export var popups: PopupStack
@export var audio: GameAudio


func open_settings() -> void:
	var popup := _open(SETTINGS_POPUP) as SettingsPopup
	popup.edit(preferences)
	# A game that is under way would write its progress back.
	popup.offer_clearing(not screens.current.is_game)
	popup.sound_volume_changed.connect(audio.play.bind(&"select"))
	popup.help_pressed.connect(open_help)
	popup.credits_pressed.connect(_open.bind(CREDITS_POPUP))
	popup.clear_pressed.connect(_ask_to_clear)


func open_help(mode := "swap") -> void:
	var level := screens.current as LevelScreen
	var elements: Array = level.board.get_level_info().get("elements", []) if level else []
	(_open(HELP_POPUP) as HelpPopup).present(mode, elements)


func _ask_to_clear() -> void:
	(_open(CLEAR_POPUP) as QuestionPopup).confirmed.connect(_clear)


func _clear() -> void:
	preferences.clear_progress()
	popups.close_all()
	progress_cleared.emit()


func _open(scene: PackedScene) -> Dialog:
	var popup := popups.open(scene)
	popup.dismissed.connect(popups.close_top)
	return popup
