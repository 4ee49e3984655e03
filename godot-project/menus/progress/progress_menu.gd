class_name ProgressMenu
extends Node
## What the player can do with all of their progress: clear it, and carry it to another device.

signal told(message: String, detail: String)
## It has been cleared or replaced, so what is on the screen no longer holds.
signal changed

const CLEAR_POPUP := preload("clear_popup.tscn")
const IMPORT_POPUP := preload("import_popup.tscn")
## More than a save may have, so that a larger file is refused as that.
const MOST_BYTES := 2 << 20
## Godot's text layout never returns from a letter with hundreds of accents.
const LONGEST_DETAIL := 120

@export var preferences: Preferences
@export var popups: PopupStack


func ask_to_clear() -> void:
	(popups.open_over(CLEAR_POPUP) as QuestionPopup).confirmed.connect(_clear)


func export_to_file() -> void:
	var contents := preferences.save.export_save()
	var game: String = ProjectSettings.get_setting("application/config/name").validate_filename()
	var file_name := "%s-progress-%s.cfg" % [game.to_lower(), preferences.platform.today()]
	if contents.is_empty():
		told.emit(tr("There is no progress to export yet."), "")
	elif preferences.platform.has_feature("web"):
		preferences.platform.download(contents.get_string_from_utf8(), file_name)
		told.emit(tr("Your progress is in your downloads."), file_name)
	else:
		var path: String = await preferences.platform.choose_file(tr("Export progress"), file_name)
		if path and Files.write(path, contents):
			told.emit(tr("Your progress has been exported."), _name_of(path))
		elif path:
			told.emit(tr("The file could not be written."), _name_of(path))


func import_from_file() -> void:
	var asker := popups.top()
	var path: String = await preferences.platform.choose_file(tr("Import progress"))
	# Some systems' dialogs let the game go on behind them.
	if path.is_empty() or not is_instance_valid(asker) or popups.top() != asker:
		return
	var contents := Files.read(path, MOST_BYTES)
	var cause := SaveManager.check_save(contents)
	if FileAccess.get_open_error() != OK:
		cause = "it cannot be read"
	if cause:
		var detail := "%s: %s" % [_name_of(path), cause.left(LONGEST_DETAIL)]
		told.emit(tr("This file cannot be imported. Nothing has changed."), detail)
		return
	var popup := popups.open_over(IMPORT_POPUP) as ImportPopup
	var draft := SaveManager.new()
	draft.save_path = ""
	popup.add_child(draft)
	draft.import_save(contents)
	popup.present(_stars_in(preferences.save), _stars_in(draft))
	popup.confirmed.connect(_import.bind(draft))


func _clear() -> void:
	preferences.clear_progress()
	popups.close_all()
	changed.emit()
	told.emit(tr("Your progress has been cleared."), "")


func _import(draft: SaveManager) -> void:
	var outcome := preferences.take_progress(draft)
	popups.close_all()
	changed.emit()
	# The save tells of its own failure.
	if outcome == OK:
		told.emit(tr("Your progress has been imported."), "")


func _stars_in(save: SaveManager) -> int:
	var total := 0
	for stars: int in save.get_value("stars", "data", {}).values():
		total += stars
	return total


## Android gives an address, whose last part has the folders too.
func _name_of(path: String) -> String:
	return (path.uri_decode() if path.begins_with("content://") else path).get_file().left(
		LONGEST_DETAIL
	)
