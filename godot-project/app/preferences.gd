class_name Preferences
extends Node
## The player's settings: each change takes effect and is saved at once.

signal applied

const SECTION := "settings"
const SPEEDS: Array[int] = [75, 100, 150, 200]
## Clearing or importing the progress keeps these, by section.
const KEPT: Dictionary[String, Array] = {
	SECTION:
	[
		"sound_on",
		"music_on",
		"sfx_volume",
		"music_volume",
		"language",
		"hints_on",
		"vibration_on",
		"fill_screen",
		"full_screen",
		"reduced_motion",
		"animation_speed",
	],
}

@export var save: SaveManager

var platform := Platform.new()
## With those that the other modes add.
var kept_keys: Dictionary[String, Array] = KEPT.duplicate()
## One of [method Languages.all].
var language := Languages.ENGLISH


## Puts the saved settings into effect. The language is the first known one of [param forced],
## the saved one and [param of_system].
func restore(forced: String, of_system: String) -> void:
	for candidate: String in [forced, save.get_value(SECTION, "language", ""), of_system]:
		if Languages.find(candidate):
			language = Languages.find(candidate)
			break
	if platform.can_go_full_screen() and is_on("full_screen"):
		platform.restore_full_screen(get_window())
	platform.full_screen_changed.connect(_keep_full_screen)
	_apply()


func read(key: String) -> Variant:
	return save.get_value(SECTION, key, null)


## A switch. Most are on at first.
func is_on(key: String) -> bool:
	if key == "reduced_motion":
		return save.get_value(SECTION, key, platform.prefers_reduced_motion())
	return save.get_value(SECTION, key, key != "full_screen")


func shows_hints() -> bool:
	return is_on("hints_on")


## In percent, one of [constant SPEEDS].
func animation_speed() -> int:
	var saved: int = save.get_value(SECTION, "animation_speed", 100)
	return saved if saved in SPEEDS else 100


func is_full_screen() -> bool:
	return platform.is_full_screen(get_window())


func set_full_screen(full: bool) -> void:
	platform.set_full_screen(get_window(), full)
	write("full_screen", full)


## Forgets stars, boosters, records and unfinished games, in the backups too.
func clear_progress() -> void:
	var kept: Array[Array] = []
	for section: String in kept_keys:
		for key: String in kept_keys[section]:
			kept.append([section, key, save.get_value(section, key, null)])
	save.clear_save()
	for entry: Array in kept:
		if entry[2] != null:
			save.set_value(entry[0], entry[1], entry[2])


## Replaces the progress with that of [param draft], in one write. The settings stay.
func take_progress(draft: SaveManager) -> Error:
	for section: String in kept_keys:
		for key: String in kept_keys[section]:
			draft.set_value(section, key, save.get_value(section, key, null))
	return save.import_save(draft.export_save())


func write(key: String, value: Variant) -> void:
	save.set_value(SECTION, key, value)
	_apply()


func choose_language(locale: String) -> void:
	language = locale
	write("language", locale)


## Tries again to write whatever an earlier write failed to keep, by a change that changes nothing.
func flush() -> void:
	save.set_value(SECTION, "no_such_key", null)


func _keep_full_screen() -> void:
	write("full_screen", is_full_screen())


func _apply() -> void:
	_set_bus(&"SFX", read("sound_on"), read("sfx_volume"))
	_set_bus(&"Music", read("music_on"), read("music_volume"))
	if TranslationServer.get_locale() != language:
		TranslationServer.set_locale(language)
	get_window().content_scale_aspect = (
		Window.CONTENT_SCALE_ASPECT_EXPAND
		if is_on("fill_screen")
		else Window.CONTENT_SCALE_ASPECT_KEEP
	)
	Motion.reduced = is_on("reduced_motion")
	Motion.speed = animation_speed() / 100.0
	applied.emit()


func _set_bus(bus_name: StringName, on: bool, volume: float) -> void:
	var bus := AudioServer.get_bus_index(bus_name)
	AudioServer.set_bus_mute(bus, not on or volume <= 0.0)
	AudioServer.set_bus_volume_linear(bus, maxf(volume, 0.001))
