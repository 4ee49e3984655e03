class_name Boosters
## How each booster is shown.

const ICONS: Dictionary[String, Texture2D] = {
	"hammer": preload("res://art/boosters/hammer.svg"),
	"free_swap": preload("res://art/boosters/swap.svg"),
	"shuffle": preload("res://art/boosters/shuffle.svg"),
	"undo": preload("res://art/boosters/undo.svg"),
	"more_moves": preload("res://art/boosters/moves.svg"),
}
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
