@tool
extends RefCounted
## How the editor hands a level, saved or not, to the game that it starts for a trial.

const PATH := "res://.godot/matchthree_trial"
const SCENE := "trial/trial.tscn"


## The level is read with the elements of [param folder]. With no [param bot], the designer plays.
## [param seeds] are those of a `typical_loss` and the `best_win`, where they are known.
static func make(
	level: PackedByteArray, folder: String, bot: String, seeds := {}
) -> PackedByteArray:
	return var_to_bytes({"level": level, "folder": folder, "bot": bot, "seeds": seeds})


## Empty if there is none.
static func read(path: String) -> Dictionary:
	var found: Variant = null
	if FileAccess.file_exists(path):
		found = bytes_to_var(FileAccess.get_file_as_bytes(path))
	return found if found is Dictionary else {}
