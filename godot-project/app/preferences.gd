class_name Preferences
extends Node
## The player's settings: each change takes effect and is saved at once.

signal applied

## Flag and save value to locale.
const LANGUAGES: Dictionary[String, String] = {"en": "en", "zh": "zh_CN"}
const SECTION := "settings"

@export var save: SaveManager

var language := "en"


## Puts the saved settings into effect. The language is the first known one of [param forced],
## the saved one and [param of_system].
func restore(forced: String, of_system: String) -> void:
	for candidate: String in [forced, save.get_value(SECTION, "language", ""), of_system, "en"]:
		if candidate in LANGUAGES:
			language = candidate
			break
	_apply()


func read(key: String) -> Variant:
	return save.get_value(SECTION, key, null)


func shows_hints() -> bool:
	return save.get_value(SECTION, "hints_on", true)


func write(key: String, value: Variant) -> void:
	save.set_value(SECTION, key, value)
	_apply()


func choose_language(code: String) -> void:
	language = code
	write("language", code)


## Writes the save once more, with whatever an earlier write failed to keep.
func flush() -> void:
	write("sound_on", read("sound_on"))


func _apply() -> void:
	_set_bus(&"SFX", read("sound_on"), read("sfx_volume"))
	_set_bus(&"Music", read("music_on"), read("music_volume"))
	if TranslationServer.get_locale() != LANGUAGES[language]:
		TranslationServer.set_locale(LANGUAGES[language])
	applied.emit()


func _set_bus(bus_name: StringName, on: bool, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, not on or volume <= 0.0)
	AudioServer.set_bus_volume_linear(bus, maxf(volume, 0.001))
