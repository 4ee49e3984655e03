class_name UnfinishedGame
extends RefCounted
## The one game of a [SideMode] that the save keeps, so that it outlasts the program.

## Beside the swap mode's, so that it too gives way when the save is full.
const SECTION := "games"

var _save: SaveManager
var _key: String
## What this copy of the program last took from the save or put there.
var _known := PackedStringArray()


func _init(save: SaveManager, key: String) -> void:
	_save = save
	_key = key


## Its name and its text, or nothing.
func take() -> PackedStringArray:
	_known = _stored()
	return _known


## It never replaces a game that another copy has taken further.
func keep(game_name: String, text: String) -> void:
	var entry := PackedStringArray([game_name, text])
	var stored := _stored()
	var is_overtaken := _known and stored and stored != _known and len(stored[1]) > len(text)
	if entry != _known and not is_overtaken:
		_known = entry
		_save.set_value(SECTION, _key, entry)


## Another copy's game stays.
func forget() -> void:
	if _known and _stored() == _known:
		_save.set_value(SECTION, _key, null)
	_known = PackedStringArray()


func _stored() -> PackedStringArray:
	var stored: PackedStringArray = _save.get_value(SECTION, _key, PackedStringArray())
	return stored if stored.size() == 2 else PackedStringArray()
