extends GalleryCase
## Stills of the boards' art.

const ColorVision := preload("res://tests/support/color_vision.gd")
const Elements := preload("res://tests/kit/board_elements_test.gd")
const Rendered := preload("res://tests/rendered/color_vision_test.gd")


func test_elements() -> void:
	get_window().size = Vector2i(1170, 1462)
	win_levels(1)
	await launch_level(Elements.EVERYTHING)
	await shoot("screens_elements")


func test_vision() -> void:
	win_levels(1)
	await launch_level("moves = 9\npieces = '''\n%s\n'''" % Rendered.ALL_PIECES)
	await _shoot_in_each_vision()
	await launch("--mode orbs --level 2 --seed 1")
	await press("Start")
	await wait_until(node("OrbBoard").is_waiting)
	await _shoot_in_each_vision()


func test_routes() -> void:
	for columns: int in [5, 6, 7]:
		var orbs := add(OrbBoard.new()) as OrbBoard
		orbs.size = SHAPES.usual
		orbs.start(columns, columns - 1, 1)
		await wait_for(orbs.settled)
		orbs.find_route(1000)
		orbs.show_route((await orbs.route_found)[0])
		await frames(120)
		await shoot("screens_routes")
		orbs.free()


func _shoot_in_each_vision() -> void:
	var picture := await capture()
	for kind: String in ColorVision.KINDS:
		keep(ColorVision.seen_with(kind, picture), "screens_vision", kind)
