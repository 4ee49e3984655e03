class_name SaveNotices
extends Node
## Tells the player, in their language, what went wrong with the save. The exact cause is in the
## log.

## Each move is saved, and a full disk need not be news after each.
const QUIET_SECONDS := 60.0

@export var save: SaveManager
@export var notice: Notice

var _quiet: SceneTreeTimer


func _ready() -> void:
	save.save_failed.connect(_on_save_failed.unbind(1))
	save.save_recovered.connect(_on_save_recovered.unbind(1))


func tell_of_dropped_game() -> void:
	notice.announce(
		tr("Your unfinished game could not be opened."), tr("The rest of your progress is safe.")
	)


func tell_of_other_copy() -> void:
	notice.announce(tr("This game has gone on in another window."), "", Notice.BRIEF_SECONDS)


func _on_save_failed() -> void:
	if _quiet == null or _quiet.time_left <= 0.0:
		_quiet = get_tree().create_timer(QUIET_SECONDS)
		var why := tr("The storage is full or blocked, or the save is too large or too new.")
		notice.announce(tr("Your progress could not be saved."), why)


func _on_save_recovered() -> void:
	var outcome := tr("The game goes on from the last good copy.")
	if save.load_game().is_empty():
		outcome = tr("There was no good copy, so the game starts anew.")
	notice.announce(tr("Your save was damaged and has been set aside."), outcome)
