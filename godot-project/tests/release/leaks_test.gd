extends ReleaseCase
## No leak: games leave no node and no object behind. Godot's own report at exit is read as well.

const LAPS := 3


func test_the_same_games_again_leave_as_many_objects():
	await launch()
	manager.saves_progress = false
	manager.seed = 1
	orbs.game_seed = 1
	blocks.game_seed = 1
	Engine.time_scale = 10.0
	var counts := []
	for lap in LAPS:
		await _play("Play Level1 Start", "Pause Map Back")
		await _play("Orbs Stage1 Start", "Pause Map Back")
		await _play("Blocks Marathon", "Pause Menu Erase Back")
		counts.append(await census())
	# The first lap fills pools and caches.
	assert_eq(counts[-1], counts[1])


func _play(way_in: String, way_out: String):
	await follow(way_in)
	assert_true(await turn())
	move()
	await frames(2)
	await turn()
	await follow(way_out)
