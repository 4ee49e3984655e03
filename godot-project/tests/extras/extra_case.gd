class_name ExtraCase
extends GameCase
## A campaign of long levels, which a test wins or loses at will.

## The first level that is not won, which is past the first levels of the extras.
const NEXT := 12


## [param own] has the texts of some levels by their numbers.
func use_campaign(own := {}) -> void:
	use_levels(range(1, NEXT + 7).map(func(number: int) -> String: return own.get(number, LONG)))
	win_levels(NEXT - 1)


func open_card(number: int) -> void:
	game.get_node("%SwapMode").play(number)
	await rest()


## Ends the game on the board after a move, and waits for its popup.
func finish(is_won: bool) -> void:
	await make_a_move()
	board.end_game(is_won)
	board.animation_speed = 50.0
	await wait_until(func() -> bool: return popups.top() != null, "the game ends")
	await rest()


func win(number: int) -> void:
	await open_card(number)
	await press("Start")
	await finish(true)


## The specials that the game on the board has started with.
func placed() -> Array:
	var inputs := Array(board.get_replay().get_slice("inputs = '''", 1).split("\n")[1].split(" "))
	var places := inputs.filter(func(input: String) -> bool: return input.begins_with("place:"))
	return places.map(func(input: String) -> String: return input.trim_prefix("place:"))


## The texts of a note in the top popup; none if it is not there.
func note(note_name: String) -> Array:
	return Array(texts_in(node(note_name))) if node(note_name) else []
