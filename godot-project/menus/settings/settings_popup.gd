class_name SettingsPopup
extends Dialog
## Sound, music, their volumes, hints and the language.

signal sound_volume_changed


func edit(preferences: Preferences) -> void:
	_bind_channel(preferences, %Sound, "sound_on", %SoundVolume, "sfx_volume")
	_bind_channel(preferences, %Music, "music_on", %MusicVolume, "music_volume")
	%SoundVolume.value_changed.connect(sound_volume_changed.emit.unbind(1))
	%Hints.set_pressed_no_signal(preferences.shows_hints())
	%Hints.toggled.connect(func(on: bool) -> void: preferences.write("hints_on", on))
	var languages: Dictionary[String, Button] = {"en": %English, "zh": %Chinese}
	for code: String in languages:
		languages[code].set_pressed_no_signal(code == preferences.language)
		languages[code].pressed.connect(preferences.choose_language.bind(code))


func _bind_channel(
	preferences: Preferences, switch: Button, on_key: String, slider: Slider, volume_key: String
) -> void:
	switch.set_pressed_no_signal(preferences.read(on_key))
	slider.set_value_no_signal(preferences.read(volume_key))
	_fade_unless(switch.button_pressed, slider)
	slider.draw.connect(_draw_focus.bind(slider))
	switch.toggled.connect(_fade_unless.bind(slider))
	switch.toggled.connect(func(on: bool) -> void: preferences.write(on_key, on))
	slider.value_changed.connect(func(volume: float) -> void: preferences.write(volume_key, volume))


# Godot's sliders draw no focus ring of their own.
func _draw_focus(slider: Slider) -> void:
	if slider.has_focus(true):
		slider.draw_style_box(slider.get_theme_stylebox(&"focus"), Rect2(Vector2.ZERO, slider.size))


func _fade_unless(on: bool, slider: Slider) -> void:
	slider.modulate.a = 1.0 if on else 0.45
