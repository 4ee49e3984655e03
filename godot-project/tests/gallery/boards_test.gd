extends GalleryCase
## The board of every level of the campaign as it is dealt, thirty to a sheet.

const Native := preload("res://addons/matchthree/editor/native.gd")
const SIDE := 560
const ON_A_SHEET := 30


func test_every_level() -> void:
	frame_limit = 100_000
	get_window().content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	get_window().size = Vector2i(SIDE, SIDE)
	var levels: Array = Native.list_levels("res://levels").levels
	for index: int in levels.size():
		var shown := GameBoard.new()
		shown.autostart = false
		shown.reduced_motion = true
		shown.size = Vector2(SIDE, SIDE)
		add_child(shown)
		assert_eq(shown.start_from_file(levels[index].path, 1), OK)
		await wait_for(shown.settled)
		var sheet := "boards_%d" % (floori(index / float(ON_A_SHEET)) + 1)
		await shoot(sheet, "level %d" % levels[index].number)
		shown.free()
