extends GalleryCase
## Every screen and popup, in both languages and three shapes of window.


func test_usual_en() -> void:
	await _shoot_tour("en", "usual")


func test_usual_zh() -> void:
	await _shoot_tour("zh", "usual")


func test_tall_en() -> void:
	await _shoot_tour("en", "tall")


func test_tall_zh() -> void:
	await _shoot_tour("zh", "tall")


func test_wide_en() -> void:
	await _shoot_tour("en", "wide")


func test_wide_zh() -> void:
	await _shoot_tour("zh", "wide")


func test_chapters() -> void:
	var levels := range(60).map(func(_index: int) -> String: return LONG)
	use_levels(levels)
	for shape: String in ["tall", "wide"]:
		get_window().size = SHAPES[shape]
		for chapter: int in Chapter.NAMES.size():
			win_levels(chapter * Chapter.LENGTH + 2)
			await launch()
			await press("Play")
			await shoot("screens_chapters_" + shape, "map")
			await follow("Level%d Start" % manager.get_current_level())
			await shoot("screens_chapters_" + shape, "level")
			await follow("Pause Map")


func _shoot_tour(language: String, shape: String) -> void:
	var picture := "screens_%s_%s" % [shape, language]
	await tour(language, shape, func(stop: String) -> void: await shoot(picture, stop))
