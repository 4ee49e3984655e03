## Small levels in which the swap of c3 and d3 hits and breaks the campaign's own elements.

const SWAP: Array[Vector2i] = [Vector2i(3, 2), Vector2i(2, 2)]
## The third, fourth and fifth row, the `[layout]` and the `[goal]`.
const SCENES: Dictionary[String, Array] = {
	"sand":
	["R R G R . .", "", "", "sand = { a3 = 1, b3 = 2, c3 = 1, d3 = 2, e3 = 1 }", "sand = 'all'"],
	"starfish":
	[
		"R R G R . .",
		"",
		"",
		(
			"sand = { a3 = 1, b3 = 1, e4 = 1, e5 = 2, f4 = 1, f5 = 2, c5 = 1 }\n"
			+ "starfish = ['a3:b4', 'e4:f5', 'c5']"
		),
		"starfish = 'all'"
	],
	"clam": ["R R G R . .", "CO CS . . CO CS", "", "", "clams = 'all'"],
	"stone": ["R R- G R S1 S2", "", "S . . . . .", "", "stone = 'all'"],
	"keg": ["R R G R . .", "KG2 . KG1 . . .", ". . . . . KG", "", "keg = 'all'"],
	"honey": ["R R G R . .", "", "", "honey = ['a3:a5', 'b5']", "honey = 'all'"],
	"frog": ["R R G R . .", "FR1 . FR2 . . .", ". . . . FR .", "", "frog = 'all'"],
	"log": ["R R- G R LG2 .", "LG2 . LG1 . . .", "", "", "log = 'all'"],
	"cobweb":
	["R R G R . .", "", "", "cobweb = { a4 = 1, c4 = 2, e4 = 2, f4 = 1 }", "cobweb = 'all'"],
	"cactus": ["R R G R . .", "CA1 CA2 CA3 . . .", ". . . . CA1 CA2", "", "cactus = 'all'"],
	"pot": ["R R G R . .", "PR PG PB . . .", ". . . . PR PG", "", "pots = 'all'"],
	"gate": ["R R G R . .", "KY . . . GT1 GT2", "KY KY . . . GT3", "", "gate = 'all'"],
	"bush": ["R R G R . .", ". BU . . . .", "", "", "collect = { blue = 30 }"],
	"chameleon":
	["R R G R . .", "", "", "chameleon = ['b3', 'e4', 'f5', 'b5']", "chameleon = 'all'"],
	"thundercloud":
	["R R G R . .", "TC1 TC1 TC4 TC4 . .", "TC1 TC1 TC4 TC4 . .", "", "thundercloud = 'all'"],
}
const OPEN_ROW := ". . . . . ."


static func level(scene: String) -> String:
	var parts := SCENES[scene]
	var rows := (["", ""] + parts.slice(0, 3) + [""]).map(func(it): return it if it else OPEN_ROW)
	var text := "moves = 20\ncolors = 5\npieces = '''\n%s\n'''\n[layout]\n%s\n[goal]\n%s\n"
	return text % ["\n".join(rows), parts[3], parts[4]]


## The campaign's `elements.toml`, for a folder elsewhere.
static func library() -> String:
	var text := FileAccess.get_file_as_string("res://levels/elements.toml")
	return text.replace('"art/', '"res://levels/art/')
