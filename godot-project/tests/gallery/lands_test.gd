extends GalleryCase
## Each land before and after it is built, a building going up, and a chest.


func before_each() -> void:
	super()
	frame_limit = 100_000
	use_levels(range(Chapter.NAMES.size() * 10).map(func(_index: int) -> String: return LONG))


func test_lands_tall() -> void:
	await _shoot_lands("tall")


func test_lands_wide() -> void:
	await _shoot_lands("wide")


func test_building() -> void:
	for shape: String in ["tall", "wide"]:
		get_window().size = SHAPES[shape]
		_delete_the_save()
		win_levels(2)
		await launch()
		await press("Play")
		await click(point(buttons().Scarecrow))
		await film("lands_building_" + shape, 12, 7)
		win_levels(9)
		await follow("Back Play")
		await click(point(buttons().Build))
		await wait_until(func() -> bool: return popups.top() != null)
		await film("lands_chest_" + shape, 6, 20)


func _shoot_lands(shape: String) -> void:
	get_window().size = SHAPES[shape]
	win_levels(Chapter.NAMES.size() * 10)
	await launch()
	await press("Play")
	for chapter: int in Chapter.NAMES.size():
		await _shoot_land(chapter, shape, "before")
		await follow("Build Collect")
		await frames(120)
		await _shoot_land(chapter, shape, "after")


func _shoot_land(chapter: int, shape: String, caption: String) -> void:
	var map: LevelMap = front()
	map.glide_to(node("Trail").level_point(chapter * 10 + 4.3).y, 0.0)
	await frames(3)
	await shoot("lands_" + shape, "%s %s" % [Chapter.NAMES[chapter], caption])
