extends GameCase
## With the game's own setting, Godot draws no frame while nothing changes.


func test_no_frame_is_drawn_on_a_resting_map_or_board() -> void:
	win_levels(1)
	RenderingServer.render_loop_enabled = false
	await launch()
	await follow("Settings Hints Close")
	for way: String in ["Play", "Level1 Start"]:
		# Drawing the way there in software would be slow.
		RenderingServer.render_loop_enabled = false
		await follow(way)
		RenderingServer.render_loop_enabled = true
		OS.low_processor_usage_mode = true
		var before := Engine.get_frames_drawn()
		Engine.time_scale = 60.0
		await frames(int(Motion.BREATHING_SECONDS + 2.0))
		Engine.time_scale = 1.0
		var resting := Engine.get_frames_drawn()
		await frames(60)
		OS.low_processor_usage_mode = false
		assert_true(resting > before, "a change is drawn")
		assert_eq(Engine.get_frames_drawn() - resting, 0, where())
