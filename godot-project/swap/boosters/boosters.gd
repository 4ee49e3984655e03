class_name Boosters
## What each built-in booster is called, and how it is used.

## English.
const NAMES: Dictionary[String, String] = {
	"hammer": "Hammer",
	"free_swap": "Free swap",
	"shuffle": "Shuffle",
	"undo": "Undo",
	"more_moves": "More moves",
}
## These wait for a tap or a swap on the board.
const AIMED: PackedStringArray = ["hammer", "free_swap"]
