@tool
extends VBoxContainer
## An element's pictures, and a row for its sound. Files are chosen in a dialog, or dropped from the
## FileSystem dock.

signal edited
signal refused(message: String)

const Native := preload("../native.gd")
const Widgets := preload("../widgets.gd")
const PICTURES: Array[String] = ["png", "svg"]
const SOUNDS: Array[String] = ["wav", "ogg", "mp3"]
const SLOT := 52.0
## Stands for the sound where a layer is asked for.
const SOUND := -1

## How many pictures it can have.
var layers := 0:
	set(count):
		if count != layers:
			layers = count
			_show_slots()
var slots := HFlowContainer.new()
var sound := LineEdit.new()
## Its owner places it.
var sound_row := HBoxContainer.new()
var dialog := EditorFileDialog.new()

var _folder: String
## The name of each layer's picture, from 0, where one was chosen.
var _names: Dictionary[int, String] = {}
var _hint := Widgets.note()
var _clear: Button
var _wanted := 0


func _init(folder: String) -> void:
	_folder = folder
	size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(slots)
	var row := Widgets.row(self)
	_hint.modulate.a = 0.7
	_hint.add_theme_font_size_override(&"font_size", roundi(Widgets.scaled(12)))
	row.add_child(_hint)
	_clear = Widgets.icon_button(row, &"Clear", "Use no picture", _take_no_picture)
	sound_row.size_flags_horizontal = SIZE_EXPAND_FILL
	sound.size_flags_horizontal = SIZE_EXPAND_FILL
	sound.accessibility_name = "Sound"
	sound.placeholder_text = "A file, or a name such as crate"
	sound.text_changed.connect(edited.emit.unbind(1))
	sound.set_drag_forwarding(Callable(), _can_drop.bind(SOUND), _drop.bind(SOUND))
	sound_row.add_child(sound)
	Widgets.icon_button(sound_row, &"Load", "Choose a sound", _ask.bind(SOUND))
	dialog.access = EditorFileDialog.ACCESS_FILESYSTEM
	dialog.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	dialog.current_dir = ProjectSettings.globalize_path(folder)
	dialog.file_selected.connect(func(path: String) -> void: _take(path, _wanted))
	add_child(dialog)


func show_traits(shown: Dictionary) -> void:
	var names: Array = shown.picture if shown.picture is Array else [shown.picture]
	for layer: int in names.size():
		_names[layer] = names[layer]
	sound.text = shown.sound
	_show_slots()


## What the game draws for each layer.
func show_pictures(pictures: Array) -> void:
	for layer: int in mini(layers, pictures.size()):
		slots.get_child(layer).icon = pictures[layer]


## A layer with no picture has that of the one below, or else the first that there is.
func traits() -> Dictionary:
	var chosen := range(layers).filter(func(layer: int) -> bool: return layer in _names)
	var names := []
	for layer: int in layers if chosen.size() > 1 else chosen.size():
		names.append(_names.get(layer, names.back() if names else _names[chosen[0]]))
	return {"picture": names, "sound": sound.text}


func _show_slots() -> void:
	while slots.get_child_count() > layers:
		slots.get_child(-1).free()
	for layer: int in range(slots.get_child_count(), layers):
		var slot := Widgets.button(slots, "", "", _ask.bind(layer))
		slot.expand_icon = true
		slot.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		slot.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
		slot.custom_minimum_size = Vector2.ONE * Widgets.scaled(SLOT)
		slot.set_drag_forwarding(Callable(), _can_drop.bind(layer), _drop.bind(layer))
		Widgets.keep_icon_colors(slot)
	for layer: int in layers:
		var slot: Button = slots.get_child(layer)
		slot.accessibility_name = "Picture" if layers == 1 else "With %d left" % (layer + 1)
		slot.tooltip_text = "%s\n%s" % [slot.accessibility_name, _names.get(layer, "")]
	_clear.visible = not _names.is_empty()
	_hint.text = "Click it, or drop a PNG or an SVG on it."
	if layers > 1:
		_hint.text = "From most worn to whole. Click one, or drop a PNG or an SVG on it."


func _ask(layer: int) -> void:
	_wanted = layer
	dialog.title = "Choose a Sound" if layer == SOUND else "Choose a Picture"
	dialog.filters = ["*." + ", *.".join(_extensions(layer))]
	dialog.popup_file_dialog()


func _extensions(layer: int) -> Array[String]:
	return SOUNDS if layer == SOUND else PICTURES


func _can_drop(_at: Vector2, data: Variant, layer: int) -> bool:
	var files := Array(data.get("files", [])) if data is Dictionary else []
	var fits := func(path: String) -> bool:
		return path.get_extension().to_lower() in _extensions(layer)
	return not files.is_empty() and files.all(fits)


## Several pictures go to the next layers.
func _drop(_at: Vector2, data: Variant, layer: int) -> void:
	for index: int in 1 if layer == SOUND else mini(data.files.size(), layers - layer):
		_take(data.files[index], layer + index)


func _take(path: String, layer: int) -> void:
	var outcome := Native.adopt(path, _folder)
	if "error" in outcome:
		refused.emit(outcome.error)
		return
	if outcome.is_copy:
		EditorInterface.get_resource_filesystem().scan()
	if layer == SOUND:
		sound.text = outcome.name
	else:
		_names[layer] = outcome.name
	_show_slots()
	edited.emit()


func _take_no_picture() -> void:
	_names.clear()
	_show_slots()
	edited.emit()
