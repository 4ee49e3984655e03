class_name ReplayRow
extends PanelContainer
## A saved replay in the list.

signal watch_pressed
signal copy_pressed(replay: ReplayFile)
signal delete_pressed

## The date and the time, without its seconds.
const TIME_LENGTH := 16


func present(path: String) -> void:
	var replay := ReplayFile.new()
	# Watching one that is damaged tells what is wrong with it.
	%Copy.disabled = replay.open(path) != OK
	%Title.text = _title_of(replay)
	var bias: int = Time.get_time_zone_from_system().bias * 60
	var saved := FileAccess.get_modified_time(path) + bias
	%Saved.text = Time.get_datetime_string_from_unix_time(saved, true).left(TIME_LENGTH)
	%Watch.pressed.connect(watch_pressed.emit)
	%Copy.pressed.connect(copy_pressed.emit.bind(replay))
	%Delete.pressed.connect(delete_pressed.emit)


func _title_of(replay: ReplayFile) -> String:
	if replay.get_error():
		return tr("Cannot open this file")
	if replay.get_mode() == "blocks":
		return tr("Fruit Stack")
	var level_name := replay.get_level_name().left(LevelCard.LONGEST_TEXT)
	return tr(level_name) if level_name else tr("Replay")
