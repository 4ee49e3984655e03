extends GalleryCase
## States that the tour does not reach, also in the windows that a phone's browser leaves.

const WINDOWS: Array[Vector2i] = [Vector2i(390, 664), Vector2i(740, 340), Vector2i(512, 640)]


func test_blocks() -> void:
	device.features = ["mobile"]
	for language: String in ["en", "zh"]:
		for window: Vector2i in WINDOWS:
			get_window().size = window
			await launch("--mode blocks --level 2 --seed 1 --lang " + language)
			await press("Start")
			await frames(100)
			await shoot("phones_blocks")


func test_lines() -> void:
	for language: String in ["en", "zh"]:
		for window: Vector2i in WINDOWS:
			get_window().size = window
			await launch("--level 1 --seed 1 --lang " + language)
			await press("Start")
			await frames(30)
			await shoot("phones_lines", "lesson")
			await press("Hammer")
			board.booster_missed.emit("hammer")
			node("Banner").proclaim(tr("%d moves left!") % 5)
			await frames(40)
			await shoot("phones_lines", "banner")
