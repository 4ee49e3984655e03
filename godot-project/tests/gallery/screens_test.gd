extends GalleryCase
## Every screen and popup, in each language and three shapes of window.

const PseudoLanguage := preload("../game/pseudo_language.gd")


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


func test_usual_de() -> void:
	await _shoot_tour("de", "usual")


func test_usual_es() -> void:
	await _shoot_tour("es", "usual")


func test_usual_ja() -> void:
	await _shoot_tour("ja", "usual")


func test_usual_pt() -> void:
	await _shoot_tour("pt", "usual")


func test_pseudo_language() -> void:
	add(PseudoLanguage.new())
	await _shoot_tour(PseudoLanguage.LOCALE, "usual")


func test_chapters() -> void:
	var levels := range(Chapter.NAMES.size() * 10).map(func(_index: int) -> String: return LONG)
	use_levels(levels)
	for shape: String in ["tall", "wide"]:
		get_window().size = SHAPES[shape]
		for chapter: int in Chapter.NAMES.size():
			win_levels(chapter * 10 + 2)
			await launch()
			await press("Play")
			await shoot("screens_chapters_" + shape, "map")
			await follow("Level%d Start" % manager.get_current_level())
			await shoot("screens_chapters_" + shape, "level")
			await follow("Pause Map")


func test_focus() -> void:
	win_levels(3)
	await launch()
	for keys: Array in [
		[KEY_DOWN],
		[KEY_UP, KEY_UP, KEY_UP],
		[KEY_RIGHT, KEY_RIGHT, KEY_ENTER, KEY_DOWN],
		[KEY_DOWN],
		[KEY_ESCAPE, KEY_DOWN, KEY_ENTER, KEY_DOWN],
		[KEY_ENTER],
		[KEY_ENTER, KEY_DOWN, KEY_RIGHT],
		[KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN],
	]:
		for code: Key in keys:
			await press_key(code)
			await rest()
		await shoot("screens_focus", where().replace("/", " "))


func test_density() -> void:
	get_window().size = Vector2i(1080, 2340)
	for flags: String in ["--level 25", "--mode orbs --level 4"]:
		await launch(flags)
		await press("Start")
		await frames(90)
		await shoot("screens_density")


func _shoot_tour(language: String, shape: String) -> void:
	var picture := "screens_%s_%s" % [shape, language]
	await tour(language, shape, func(stop: String) -> void: await shoot(picture, stop))
