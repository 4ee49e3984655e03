@abstract class_name SideMode
extends GameMode
## A mode beside the swap game. Any top folder with a `mode.tscn` of this kind is one, so deleting
## the folder removes the mode. The scene's [Screen] children join the game's screens.

## For the notice at the top of the screen.
@warning_ignore("unused_signal")
signal told(text: String)
@warning_ignore("unused_signal")
signal replay_offered(text: String)
## A saved game could not be opened.
signal game_dropped

const SCENE := "res://%s/mode.tscn"

## It moves to the title screen, and its text is the mode's name.
@export var title_button: Button
## The modes' buttons stand in this order.
@export var order := 0
## Clearing or importing the progress keeps these keys of the save, by section.
@export var settings: Dictionary[String, Array] = {}

## Its folder, which is its name in `--mode` and in replays.
var id := ""
var save: SaveManager
var platform: Platform
## Without one, each game gets a new one.
var game_seed := Flags.NO_SEED

@onready var unfinished := UnfinishedGame.new(save, id)


static func ids() -> Array:
	var names := Array(ResourceLoader.list_directory("res://"))
	var folders := names.map(func(entry: String) -> String: return entry.trim_suffix("/"))
	return folders.filter(
		func(folder: String) -> bool: return ResourceLoader.exists(SCENE % folder)
	)


static func make_all() -> Array[SideMode]:
	var modes: Array[SideMode] = []
	for folder: String in ids():
		modes.append((load(SCENE % folder) as PackedScene).instantiate())
		modes[-1].id = folder
	modes.sort_custom(func(a: SideMode, b: SideMode) -> bool: return a.order < b.order)
	return modes


## Shows its first screen.
@abstract func open() -> void

## Shows the game that [member unfinished] has kept, paused. Returns whether it could be opened.
@abstract func _go_on(game_name: String, text: String) -> bool

## Goes straight into the game that [param flags] ask for.
@abstract func launch(flags: Flags) -> void

@abstract func level_count() -> int

@abstract func new_autoplay() -> AutoplayDriver

## The entries of its page in the help, as [HelpPages] has them.
@abstract func help_page() -> Array

## Follows [Motion].
@abstract func apply_motion() -> void

## The game is going to the background, where no release of a finger or a key would come.
@abstract func suspend() -> void


## Returns whether one of its games was under way when the program last ended.
func return_to_game() -> bool:
	var kept := unfinished.take()
	if kept.is_empty():
		return false
	if _go_on(kept[0], kept[1]):
		return true
	unfinished.forget()
	game_dropped.emit()
	return false


## What its button on the title does.
func enter() -> void:
	if not return_to_game():
		open()


## Its entries on the help's page about keys.
func keys_help() -> Array:
	return []


## Only a mode that offers replays gets any to watch.
func watch(_replay: String) -> void:
	pass


func _next_seed() -> int:
	return randi() if game_seed == Flags.NO_SEED else game_seed
