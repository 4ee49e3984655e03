class_name BlockHandling
extends Node
## Auto-repeat and the soft drop's speed: each change takes effect and is saved at once.

const DEFAULTS: Dictionary[String, int] = {"delay": 167, "rate": 33, "soft_drop": 20}
const MOST := 1200

var _save: SaveManager
var _well: BlockWell
var _values: Dictionary[String, int] = {}


## Puts what is saved into effect. A bad value costs only itself.
func restore(save: SaveManager, well: BlockWell) -> void:
	_save = save
	_well = well
	for setting: String in DEFAULTS:
		var value: int = save.get_value(BlockBindings.SECTION, setting, -1)
		var fits := value >= (1 if setting == "soft_drop" else 0) and value <= MOST
		_values[setting] = value if fits else DEFAULTS[setting]
	_apply()


func value_of(setting: String) -> int:
	return _values[setting]


func adjust(setting: String, value: int) -> void:
	_values[setting] = value
	_save.set_value(BlockBindings.SECTION, setting, value)
	_apply()


func reset() -> void:
	for setting: String in DEFAULTS:
		_save.set_value(BlockBindings.SECTION, setting, null)
	restore(_save, _well)


func _apply() -> void:
	_well.set_handling(_values.delay, _values.rate, _values.soft_drop)
