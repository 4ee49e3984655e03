@abstract class_name GameMode
extends Node
## What the ways through all modes have in common: changing screens, the pause and refused files.

## The player went back from the mode's first screen.
@warning_ignore("unused_signal")
signal left
signal settings_requested
signal help_requested

const GIVE_UP_POPUP := preload("popups/give_up_popup.tscn")

@export var screens: ScreenStack
@export var popups: PopupStack
@export var audio: GameAudio

## Closes the pause, or the card before a game.
@abstract func _resume() -> void

@abstract func _retry() -> void


## Whether a game without an end is under way, which one stray press must not throw away.
func _has_long_run() -> bool:
	return false


## Calls [param end], which ends the game. For a long run, it asks first.
func _give_up(end: Callable) -> void:
	if _has_long_run():
		(popups.open_over(GIVE_UP_POPUP) as QuestionPopup).confirmed.connect(end)
	else:
		end.call()


func _show(screen: Screen, music: StringName) -> void:
	popups.close_all()
	screens.switch_to(screen)
	audio.play_music(music)


## [param leave] shows the mode's first screen.
func _open_pause(scene: PackedScene, leave: Callable) -> PausePopup:
	var popup := popups.open(scene) as PausePopup
	popup.dismissed.connect(_resume)
	popup.retry_pressed.connect(_give_up.bind(_retry))
	popup.map_pressed.connect(leave)
	popup.settings_pressed.connect(settings_requested.emit)
	popup.help_pressed.connect(help_requested.emit)
	return popup


func _open_card(scene: PackedScene, leave: Callable) -> LevelCard:
	var card := popups.open(scene) as LevelCard
	card.start_pressed.connect(_resume)
	card.dismissed.connect(leave)
	return card


func _open_refusal(scene: PackedScene, problems: String) -> void:
	(popups.open_over(scene) as LevelErrorPopup).present(problems)
