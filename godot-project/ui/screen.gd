class_name Screen
extends Control
## A page of a [ScreenStack].

## The player wants one step back: by a button, Escape, or a handheld's Back.
@warning_ignore("unused_signal")
signal back_pressed

## Its name for `--probe`.
@export var id := ""
## What the keyboard presses first, if anything.
@export var first_focus: Control
## Whether a game is played on it, so that going back pauses.
@export var is_game := false


## Called as the screen becomes the current one.
func enter() -> void:
	pass


## Whether it, or a part of it, is still playing an entrance, and is not yet ready for use.
func is_entering() -> bool:
	return false


## Called as another screen takes over.
func leave() -> void:
	pass
