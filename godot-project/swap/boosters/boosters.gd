class_name Boosters
## How each booster is shown.

const ICONS: Dictionary[String, Texture2D] = {
	"hammer": preload("res://art/boosters/hammer.svg"),
	"free_swap": preload("res://art/boosters/swap.svg"),
	"shuffle": preload("res://art/boosters/shuffle.svg"),
	"undo": preload("res://art/boosters/undo.svg"),
	"more_moves": preload("res://art/boosters/moves.svg"),
}
const MORE_SECONDS := preload("res://art/boosters/seconds.svg")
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


## On a clock, more moves are more seconds.
static func icon_on(board: GameBoard, booster: String) -> Texture2D:
	var is_timed := board.get_seconds_left() >= 0
	return MORE_SECONDS if is_timed and booster == "more_moves" else ICONS[booster]
