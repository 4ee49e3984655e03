extends SceneTree
## Renders the pictures of docs/element-rules.md from the atlas of pieces.

const ATLAS := "res://addons/matchthree/skin/pieces.svg"
const FOLDER := "res://../docs/images"
const SCALE := 0.5
const TILE := 64
## The board's color, as white tiles would be lost on a white page.
const GROUND := Color("5b4a86")
const RED := Vector2i(0, 0)
const GREEN := Vector2i(3, 0)
const BLUE := Vector2i(4, 0)
## Each picture's cells from the left, and each cell's tiles from the bottom.
const PICTURES: Dictionary[String, Array] = {
	"ice": [[Vector2i(0, 6), RED], [Vector2i(1, 6), RED], [Vector2i(2, 6), RED]],
	"crate": [[Vector2i(3, 6)], [Vector2i(4, 6)], [Vector2i(5, 6)]],
	"moss": [[Vector2i(1, 7)]],
	"vine": [[RED, Vector2i(0, 7)]],
	"acorn": [[Vector2i(2, 7)], [Vector2i(4, 7)]],
	"countdown": [[BLUE, Vector2i(3, 7)]],
	"propeller": [[Vector2i(0, 4)]],
	"portal": [[Vector2i(0, 8)], [Vector2i(1, 8)]],
	"spawner": [[GREEN, Vector2i(5, 7)]],
	"conveyor": [[Vector2i(2, 8), BLUE], [Vector2i(2, 8)]],
}


func _init() -> void:
	var atlas := Image.new()
	var error := atlas.load_svg_from_string(FileAccess.get_file_as_string(ATLAS), SCALE)
	var folder := ProjectSettings.globalize_path(FOLDER)
	for element: String in PICTURES:
		if error == OK:
			error = _compose(atlas, PICTURES[element]).save_png(folder.path_join(element + ".png"))
	quit(error)


func _compose(atlas: Image, cells: Array) -> Image:
	var picture := Image.create_empty(TILE * cells.size(), TILE, false, atlas.get_format())
	picture.fill(GROUND)
	for index: int in cells.size():
		for tile: Vector2i in cells[index]:
			var region := Rect2i(tile * TILE, Vector2i(TILE, TILE))
			picture.blend_rect(atlas, region, Vector2i(index * TILE, 0))
	return picture
