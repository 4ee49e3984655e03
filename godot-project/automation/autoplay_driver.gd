@abstract class_name AutoplayDriver
extends Node
## What `--autoplay` does in every mode: starts the game, plays it, and prints how it went.

signal finished
signal failed

## With nobody watching, a move's animations pass in a few frames.
const HURRIED := 60.0
## Frames on end in which the game may ignore the mouse before the run counts as stuck.
const MOUSE_PATIENCE := 120

var _popups: PopupStack
## Inputs on end that have had no effect. A mode resets it when its game answers.
var _ignored_inputs := 0


func _process(delta: float) -> void:
	var popup := _popups.top()
	if popup == null:
		_play(delta)
	elif popup is LevelErrorPopup:
		_end(failed)
	elif popup.is_easing():
		return
	elif popup is LevelCard:
		_start(popup)
	elif popup.ends_play:
		print(JSON.stringify(report()))
		_end(finished)


## The line to print.
@abstract func report() -> Dictionary

@abstract func _play(delta: float) -> void


func _start(card: LevelCard) -> void:
	var button := SyntheticInput.center_of(card.first_focus)
	_stroke(button, button)


func _stroke(from: Vector2, to: Vector2) -> void:
	if _may_try("the mouse at %s" % from, MOUSE_PATIENCE):
		SyntheticInput.mouse_stroke(from, to)


## Counts an input. After [param patience] that were ignored, the run fails.
func _may_try(input: String, patience: int) -> bool:
	_ignored_inputs += 1
	if _ignored_inputs > patience:
		printerr("MatchThree: --autoplay is stuck: the game ignores %s" % input)
		_end(failed)
	return is_processing()


func _hurry_if_unwatched(time_scale := HURRIED) -> void:
	if _is_headless():
		Engine.time_scale = time_scale


func _is_headless() -> bool:
	return DisplayServer.get_name() == "headless"


func _end(outcome: Signal) -> void:
	set_process(false)
	outcome.emit()
