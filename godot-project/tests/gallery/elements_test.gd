extends GalleryCase
## A filmstrip of each of the campaign's own elements, and what explains them.

const Scenes := preload("../game/element_scenes.gd")
## What an element does comes after the cascade, so a film goes on until the board has settled.
const MOST_FRAMES := 30
const CROWDED := """moves = 20
colors = 5
pieces = '''
.  .  .  .  .  .  .  .  .
S  S1 KG KG1 . FR FR1 LG LG1
.  .  .  .  R* .  .  .  .
CO CS PR PG .  PB KY BU .
.  .  .  .  .  .  .  .  .
CA1 CA2 CA3 . GT1 GT2 GT3 TC TC
.  .  .  .  .  .  .  TC TC
.  .  .  .  .  .  .  .  .
.  .  .  .  .  .  .  .  .
'''
[layout]
sand = '''
1 1 2 2 . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
. . . . . . . . .
1 1 2 2 2 1 1 . .
1 1 2 2 2 1 1 . .
1 1 1 1 1 2 1 . .
'''
starfish = ["a1", "c1", "a7:b8", "c7:e9"]
honey = ["a5:e5", "f1:i1"]
cobweb = { a3 = 2, b3 = 2, c3 = 1, d3 = 1, b8 = 2 }
chameleon = ["g3", "h3", "i3"]
[goal]
pots = "all"
clams = "all"
starfish = "all"
"""


func before_each() -> void:
	super()
	write_file("levels/elements.toml", Scenes.library())
	win_levels(1)


func test_each_is_hit_and_broken() -> void:
	for scene: String in Scenes.SCENES:
		await launch_level(Scenes.level(scene))
		assert_true(board.try_swap(Scenes.SWAP[0], Scenes.SWAP[1]), scene)
		var settled := record(board.settled)
		for index: int in MOST_FRAMES:
			await shoot("element_" + scene, "%d ms" % (index * 100))
			if settled:
				break
			await frames(5)


func test_all_on_a_phone_with_their_card_their_help_and_a_bubble() -> void:
	use_levels([CROWDED, EASY])
	for look: Array in [["en", "usual"], ["de", "tall"], ["ja", "tall"]]:
		var picture := "elements_explained_%s_%s" % look
		get_window().size = SHAPES[look[1]]
		device.features = ["mobile"] if look[1] == "tall" else []
		await launch("--level 1 --seed 1 --lang " + look[0])
		await shoot(picture, "card")
		await press("Start")
		await shoot(picture, "board")
		for held: Vector2 in [cell(1, 7), cell(8, 1)]:
			SyntheticInput.touch(held, true)
			await frames(50)
			await shoot(picture, "long press")
			SyntheticInput.touch(held, false)
		await follow("Pause Help")
		while not node("Thundercloud"):
			await press("Next")
		await press("Cactus")
		await shoot(picture, "help")
