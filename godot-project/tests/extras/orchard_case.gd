class_name OrchardCase
extends GameCase
## A campaign of easy levels, on whose map stars build things.


func use_campaign(levels: int, won: int) -> void:
	use_levels(range(levels).map(func(_index: int) -> String: return EASY))
	win_levels(won)


func open_map(flags := "") -> void:
	await launch(flags)
	await press("Play")


func ledger() -> OrchardLedger:
	return game.get_node("Orchard").ledger


## As the Build button shows them.
func stars_to_spend() -> int:
	return int(game.find_child("Build", true, false).get_node("Stars").text)


## The orchard's section of the save on the disk.
func saved(section := "orchard") -> Dictionary:
	var file := ConfigFile.new()
	file.load(SAVE_PATH)
	var values := {}
	for key: String in file.get_section_keys(section) if file.has_section(section) else []:
		values[key] = file.get_value(section, key)
	return values


## Another copy's hold on the save.
func other_save() -> SaveManager:
	var save: SaveManager = add(SaveManager.new())
	save.save_path = SAVE_PATH
	return save


func scroll_to_level(number: int) -> void:
	node("Scroll").scroll_vertical = roundi(node("Trail").level_point(number - 1).y) - 320
	await frames(2)
