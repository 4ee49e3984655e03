class_name BlockHandling
extends Node
## Auto-repeat and the soft drop's speed: each change takes effect and is saved at once.

const SETTINGS: PackedStringArray = ["delay", "rate", "soft_drop"]

var _save: SaveManager
var _well: BlockWell
var _values: Dictionary[String, int] = {}


## Puts what is saved into effect. A bad value costs only itself.
func restore(save: SaveManager, well: BlockWell) -> void:
	_save = save
	_well = well
	for setting: String in SETTINGS:
		var value: int = save.get_value(BlockBindings.SECTION, setting, -1)
		_values[setting] = GameRules.setting(setting, value)
	_apply()


func value_of(setting: String) -> int:
	return _values[setting]


func adjust(setting: String, value: int) -> void:
	_values[setting] = value
	_save.set_value(BlockBindings.SECTION, setting, value)
	_apply()


func reset() -> void:
	for setting: String in SETTINGS:
		_save.set_value(BlockBindings.SECTION, setting, null)
	restore(_save, _well)


func _apply() -> void:
	_well.set_handling(_values.delay, _values.rate, _values.soft_drop)
