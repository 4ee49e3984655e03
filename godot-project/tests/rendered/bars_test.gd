extends TestCase
## At some scales, Godot draws spikes across the screen from a thin box that has round corners and
## a border that is wider on one side.

## Those of blocks mode's goals, of the star meter, and of health.
const HEIGHTS: Array[int] = [12, 14, 24]
const VALUES: Array[int] = [1, 8, 60]
const SIDE := 200


func test_a_bar_stays_in_its_place_at_any_scale():
	var view := add(SubViewport.new()) as SubViewport
	view.transparent_bg = true
	view.size_2d_override = Vector2i(SIDE, SIDE)
	view.size_2d_override_stretch = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var place := Rect2(60, 60, 80, HEIGHTS.max())
	for height in HEIGHTS:
		for value in VALUES:
			view.add_child(_bar(place.position, Vector2(place.size.x, height), value))
	await frames()
	for side in range(80, 2 * SIDE):
		view.size = Vector2i(side, side)
		await RenderingServer.frame_post_draw
		var pixels := Rect2(view.get_texture().get_image().get_used_rect())
		var drawn := view.get_final_transform().affine_inverse() * pixels
		assert_true(
			drawn.has_area() and place.grow(5.0).encloses(drawn), "%s at %d" % [drawn, side]
		)


func _bar(corner: Vector2, size: Vector2, value: int) -> ProgressBar:
	var bar := ProgressBar.new()
	bar.theme = load("res://ui/theme.tres")
	bar.show_percentage = false
	bar.position = corner
	bar.set_deferred(&"size", size)
	bar.value = value
	return bar
