class_name Lessons
extends RefCounted
## What a goal card explains. The player knows a part of the game once they have won with it.

const SECTION := "known"
## Its key there, which no element can have.
const LONG_PRESS := "LongPress"

var _save: SaveManager


func _init(save: SaveManager) -> void:
	_save = save


## Entries as in [HelpPages]: all that is new, and always what can lose the level.
func of(game: SwapGame) -> Array:
	var help := HelpPages.new()
	var entries := []
	for goal: Dictionary in game.goals:
		if goal.kind == "specials":
			entries.append(help.of_specials(goal.icon))
	# Only a few fit on a phone, so those that are goals come first.
	var kinds: Array = game.goals.map(func(goal: Dictionary) -> String: return goal.kind)
	var is_goal := func(element: Dictionary) -> bool: return element.goal in kinds
	var is_other := func(element: Dictionary) -> bool: return element.goal not in kinds
	var all := help.by_goal(game.info.elements)
	for element: Dictionary in all.filter(is_goal) + all.filter(is_other):
		if element.can_lose:
			entries.push_front(help.of_element(element))
		elif _is_new(element.name, game):
			entries.append(help.of_element(element))
	for part: String in game.info.ground:
		if _is_new(part, game):
			entries.append(help.ground()[part])
	var specials := help.own_specials(game.info)
	for special: String in specials:
		if _is_new(special, game):
			entries.append(specials[special])
	# It waits for a card with room to spare, and a board with something to press.
	if entries.is_empty() and all and _is_new(LONG_PRESS, game):
		entries.append(help.long_press())
	return entries


func note_win(game: SwapGame) -> void:
	if game.kind == SwapGame.Kind.FILE:
		return
	var names: Array = game.info.elements.map(func(each: Dictionary) -> String: return each.name)
	if HelpPages.new().long_press() in of(game):
		names.append(LONG_PRESS)
	names += HelpPages.new().own_specials(game.info).keys()
	for part: String in names + Array(game.info.ground):
		if _is_new(part, game):
			_save.set_value(SECTION, part, true)


## A loose file may mean something else by a name.
func _is_new(part: String, game: SwapGame) -> bool:
	return game.kind == SwapGame.Kind.FILE or not _save.get_value(SECTION, part, false)
