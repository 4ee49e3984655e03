class_name Boosters
## What each built-in booster is called, and its picture.

## English.
const NAMES: Dictionary[String, String] = {
	"hammer": "Hammer",
	"free_swap": "Free swap",
	"shuffle": "Shuffle",
	"undo": "Undo",
	"more_moves": "More moves",
}


## English. One of the manager's own is called by its words: `row_clearer` is "Row clearer".
static func name_of(booster: String) -> String:
	return NAMES.get(booster, booster.left(1).to_upper() + booster.substr(1).replace("_", " "))


static func icon_of(booster: String, manager: GameManager) -> Texture2D:
	return BoardBoosters.ICONS.get(booster, manager.own_boosters.get(booster))


## The picture of a special that is written as in [member GameManager.starting_pieces].
static func picture_of(piece: String, board: GameBoard) -> Texture2D:
	var colors := {".-": "G", ".|": "B"}
	var skin := board.skin if board.skin else BoardSkin.new()
	var pictures := skin.get_cell_pictures(piece.replace(".", colors.get(piece, "R")), {})
	return pictures[-1].texture if pictures else null
