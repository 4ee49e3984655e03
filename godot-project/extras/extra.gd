@abstract class_name Extra
extends Node
## Something around the levels, such as a streak. Any folder here with an `extra.tscn` of this kind
## is one, so deleting the folder removes it. It joins in by the signals of [SwapMode].

const FOLDER := "res://extras/"

## Set before it enters the tree, as is [member save].
var swap: SwapMode
var save: SaveManager


static func make_all() -> Array[Extra]:
	var extras: Array[Extra] = []
	for entry: String in ResourceLoader.list_directory(FOLDER):
		var scene := FOLDER + entry + "extra.tscn"
		if ResourceLoader.exists(scene):
			extras.append((load(scene) as PackedScene).instantiate())
	return extras
