class_name SettingsPopup
extends Dialog
## Every setting, on three tabs.

signal sound_volume_changed
signal language_pressed
signal help_pressed
signal credits_pressed
signal replays_pressed
signal export_pressed
signal import_pressed
signal clear_pressed


func _ready() -> void:
	super()
	%Language.pressed.connect(language_pressed.emit)
	%Help.pressed.connect(help_pressed.emit)
	%Credits.pressed.connect(credits_pressed.emit)
	%Replays.pressed.connect(replays_pressed.emit)
	%Export.pressed.connect(export_pressed.emit)
	%Import.pressed.connect(import_pressed.emit)
	%Clear.pressed.connect(clear_pressed.emit)
	%Tabs.value = 0
	%Tabs.chosen.connect(_show_page)


func edit(preferences: Preferences) -> void:
	var switches: Dictionary[String, Button] = {
		"sound_on": %Sound,
		"music_on": %Music,
		"hints_on": %Hints,
		"vibration_on": %Vibration,
		"fill_screen": %FillScreen,
		"reduced_motion": %ReducedMotion,
	}
	for key: String in switches:
		switches[key].set_pressed_no_signal(preferences.is_on(key))
		switches[key].toggled.connect(func(on: bool) -> void: preferences.write(key, on))
	_bind_volume(preferences, %Sound, %SoundVolume, "sfx_volume")
	_bind_volume(preferences, %Music, %MusicVolume, "music_volume")
	%SoundVolume.value_changed.connect(sound_volume_changed.emit.unbind(1))
	%Vibration.visible = preferences.platform.can_vibrate()
	%FullScreen.visible = preferences.platform.can_go_full_screen()
	_show_full_screen(preferences)
	preferences.platform.full_screen_changed.connect(_show_full_screen.bind(preferences))
	%FullScreen.toggled.connect(preferences.set_full_screen)
	%Speed.value = preferences.animation_speed()
	%Speed.chosen.connect(func(speed: int) -> void: preferences.write("animation_speed", speed))
	_show_language(preferences)
	preferences.applied.connect(_show_language.bind(preferences))


## A replay would end the game, and the game would write its progress back.
func set_over_game(is_over_game: bool) -> void:
	%Replays.visible = not is_over_game
	%Progress.visible = not is_over_game
	%Logo.visible = is_over_game


func _show_language(preferences: Preferences) -> void:
	%Language.text = Languages.name_of(preferences.language)


func _show_full_screen(preferences: Preferences) -> void:
	%FullScreen.set_pressed_no_signal(preferences.is_full_screen())


func _show_page(page: int) -> void:
	# The card never shrinks, so that the tabs stay under the finger.
	%Pages.custom_minimum_size = %Pages.size
	for each: Control in %Pages.get_children():
		each.visible = each.get_index() == page


func _bind_volume(preferences: Preferences, switch: Button, slider: Slider, key: String) -> void:
	slider.set_value_no_signal(preferences.read(key))
	_fade_unless(switch.button_pressed, slider)
	switch.toggled.connect(_fade_unless.bind(slider))
	slider.value_changed.connect(func(volume: float) -> void: preferences.write(key, volume))


func _fade_unless(on: bool, slider: Slider) -> void:
	slider.modulate.a = 1.0 if on else 0.45
