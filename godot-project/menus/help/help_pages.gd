class_name HelpPages
extends RefCounted
## What the help says. An entry is a [HelpPicture]'s recipe or a cell's pictures, a name and a line.

## A level's elements may need several lines each.
const ELEMENTS_TO_A_PAGE := 3


## Each page's entries by its title, in order. The pages of the campaign's [param elements] hold
## those in place of entries, for a [HelpShelf].
func all(modes: Array[SideMode], elements: Array) -> Dictionary[String, Array]:
	var pages: Dictionary[String, Array] = {
		tr("Specials"): _specials(),
		tr("Swap two specials"): _pairs(),
		tr("Swap a rainbow"): _rainbows(),
		tr("Blockers"): _blockers(),
	}
	pages.merge(_paged(tr("More to discover"), by_goal(elements), HelpShelf.MOST))
	pages[tr("On the board")] = ground().values() + [long_press()]
	pages[tr("Boosters")] = _boosters()
	var keys := _keys()
	for mode: SideMode in modes:
		pages[tr(mode.title_button.text)] = mode.help_page()
		keys += mode.keys_help()
	pages[tr("Keys and gamepad")] = keys
	return pages


## Pages about the elements and specials of a level's [param info], which may be empty.
func of_level(info: Dictionary) -> Dictionary[String, Array]:
	var entries: Array = (
		by_goal(info.get("elements", [])).map(of_element) + own_specials(info).values()
	)
	return _paged(tr("In this level"), entries, ELEMENTS_TO_A_PAGE)


## All in a [param cell] of a [param level] that is more than plain fruit, from the top down. They
## are what a board's `get_cell_info` and `get_level_info` give.
func of_cell(cell: Dictionary, level: Dictionary) -> Array:
	var entries := []
	for kind: String in ["cover", "mark", "piece", "block", "floor", "carpet", "buried"]:
		if kind == "piece":
			entries += _of_piece(cell.token, level)
		for element: Dictionary in level.elements:
			if element.kind == kind and element.name in cell.elements:
				entries.append(of_element(element))
	var parts := ground()
	parts.exit = ["exit", tr("Exit"), tr("What must be brought down is collected here.")]
	for part: String in cell.ground:
		entries.append(parts[part])
	return entries


## Entries by name for the specials that a level's [param info] defines, and for its power-ups.
func own_specials(info: Dictionary) -> Dictionary[String, Array]:
	var entries: Dictionary[String, Array] = {}
	for special: Dictionary in info.get("specials", []):
		entries[special.name] = of_element(special)
	if info.get("power_ups", false):
		entries.power_ups = _power_ups()
	return entries


func long_press() -> Array:
	return ["hand", tr("Long press"), tr("Hold anything on the board to learn what it does.")]


## The same [param elements], with those that share a goal side by side.
func by_goal(elements: Array) -> Array:
	var groups := {}
	for element: Dictionary in elements:
		groups.get_or_add(element.goal, []).append(element)
	return groups.values().reduce(func(head: Array, tail: Array) -> Array: return head + tail, [])


func of_element(element: Dictionary) -> Array:
	return [element.pictures, name_of(element.name), element.help]


func of_specials(icon: Texture2D) -> Array:
	var line := tr("Match four or more to make one. Any that goes off counts.")
	return [HelpPicture.whole(icon), tr("Specials"), line]


## An element's or a goal's name, as a heading.
func name_of(key: String) -> String:
	var words := tr(key.replace("_", " "))
	return words.left(1).to_upper() + words.substr(1)


## Entries by the names of a level's [code]ground[/code].
func ground() -> Dictionary[String, Array]:
	return {
		"exit": ["A > exit", tr("Acorn"), tr("Clear the way, so that it falls to an exit.")],
		"portal":
		[
			"portal_entrance > portal_exit",
			tr("Portal"),
			tr("What falls into one end comes out of the other.")
		],
		"spawner": ["G/spawner", tr("Spawner"), tr("New fruit enters here.")],
		"conveyor":
		[
			"conveyor conveyor/P conveyor",
			tr("Conveyor"),
			tr("Carries its fruit one cell on after each move.")
		],
	}


func _paged(title: String, items: Array, to_a_page: int) -> Dictionary[String, Array]:
	var pages: Dictionary[String, Array] = {}
	for first: int in range(0, items.size(), to_a_page):
		var number := " %d" % (pages.size() + 1) if first > 0 else ""
		pages[title + number] = items.slice(first, first + to_a_page)
	return pages


## A special's token ends in its sign, and a power-up's is nothing more.
func _of_piece(token: String, level: Dictionary) -> Array:
	var entries := []
	for special: Dictionary in level.specials:
		if token.ends_with(special.sign):
			entries.append(of_element(special))
	for entry: Array in _specials():
		if token.right(1) == entry[0].right(1):
			entries.append([BoardSkin.new().get_cell_pictures(token, {})] + entry.slice(1))
	return entries + [_power_ups()] if entries and level.power_ups else entries


func _power_ups() -> Array:
	return ["hand *", tr("Power-up"), tr("Tap it, or swap it with any neighbor, to set it off.")]


func _specials() -> Array:
	return [
		["column > R-", tr("Row clearer"), tr("Match four in a column. It clears its row.")],
		["row > G|", tr("Column clearer"), tr("Match four in a row. It clears its column.")],
		["corner > B*", tr("Bomb"), tr("Match an L or a T. It clears all within two steps.")],
		["five > @", tr("Rainbow"), tr("Match five in a line. Swap it with any fruit.")],
		["square > O+", tr("Propeller"), tr("Match a square, in some levels. It flies at a goal.")],
	]


func _pairs() -> Array:
	return [
		["R- + G|", tr("Two clearers"), tr("Clear a row and a column.")],
		["R- + B*", tr("Clearer and bomb"), tr("Clear three rows and three columns.")],
		["P* + B*", tr("Two bombs"), tr("Clear all within four steps.")],
		["O+ + B*", tr("Propeller and special"), tr("It carries a clearer or a bomb to a goal.")],
		["O+ + G+", tr("Two propellers"), tr("Three propellers take off.")],
	]


func _rainbows() -> Array:
	return [
		["@ + Y", tr("With a fruit"), tr("Clears every fruit of that kind.")],
		["@ + R-", tr("With a clearer"), tr("All of that kind become clearers and fire.")],
		["@ + B*", tr("With a bomb"), tr("All of that kind become bombs and burst.")],
		["@ + O+", tr("With a propeller"), tr("All of that kind become propellers and fly.")],
		["@ + @", tr("With a rainbow"), tr("Clears the whole board.")],
	]


func _blockers() -> Array:
	return [
		["R:ice3 R:ice2 R:ice1", tr("Ice"), tr("Match on top of it. It has up to three layers.")],
		["C3 C2 C1", tr("Crate"), tr("Match beside it. Nothing falls through.")],
		["M", tr("Moss"), tr("Match beside it. It spreads after a move that clears none.")],
		["B:vine", tr("Vine"), tr("Holds a fruit in place. Match that fruit to free it.")],
		["B:countdown5", tr("Countdown"), tr("Clear it before its moves run out, or you lose.")],
	]


func _boosters() -> Array:
	var lines := {
		"hammer": tr("Smashes one cell. No booster costs a move."),
		"free_swap": tr("Swaps two neighbors, match or no match."),
		"shuffle": tr("Mixes the fruit on the board."),
		"undo": tr("Takes back your last move."),
		"more_moves": tr("Adds 5 moves, or 10 seconds."),
	}
	return lines.keys().map(
		func(booster: String) -> Array:
			return [booster, tr(Boosters.NAMES[booster]), lines[booster]]
	)


func _keys() -> Array:
	return [
		[
			"arrows",
			tr("Arrows, pad or stick"),
			tr("Move the cursor, and go on to the buttons at the edge.")
		],
		[
			"R > G",
			tr("Enter, Space or A"),
			tr("Picks a fruit or an orb up. A direction then moves it.")
		],
		["hand", tr("H or Y"), tr("Explains what is under the cursor.")],
		["pause", tr("Escape, B or Start"), tr("Pauses, or goes back.")],
	]
