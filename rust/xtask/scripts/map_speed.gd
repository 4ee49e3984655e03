extends SceneTree
## Prints what the map of a short and of a long campaign costs, with all but ten levels won
## and every building built.

const GAME := "res://app/main.tscn"
const ORCHARD := "res://extras/orchard/extra.tscn"
const LEVEL := "res://levels/001.toml"
const COUNTS: Array[int] = [60, 150, 3000]
const RUNS := 5
## The map is laid out and drawn within these.
const OPENING_FRAMES := 3
const SCROLLED_FRAMES := 120
const PIXELS_A_FRAME := 30


func _initialize() -> void:
	await process_frame
	print("| Levels | First visit | Later visit | Worst frame of a scroll | Nodes |")
	print("| --- | --- | --- | --- | --- |")
	for count: int in COUNTS:
		_write_levels(count)
		var least: Array = await _measure(count)
		for _run: int in RUNS - 1:
			var figures: Array = await _measure(count)
			for index: int in figures.size():
				least[index] = min(least[index], figures[index])
		print("| %d levels | %.0f ms | %.0f ms | %.1f ms | %d |" % ([count] + least))
	quit()


func _write_levels(count: int) -> void:
	DirAccess.make_dir_absolute("res://%d" % count)
	for number: int in range(1, count + 1):
		DirAccess.copy_absolute(LEVEL, "res://%d/%03d.toml" % [count, number])


func _measure(count: int) -> Array:
	var game: Node = (load(GAME) as PackedScene).instantiate()
	game.get_node("%GameManager").levels_dir = "res://%d" % count
	_win(game.get_node("%SaveManager"), count - 10)
	if ResourceLoader.exists(ORCHARD):
		_build(game.get_node("%SaveManager"))
	root.add_child(game)
	await process_frame
	var mode: Node = game.get_node("%SwapMode")
	var figures := []
	for _visit: int in 2:
		figures.append(await _time(mode.show_map, OPENING_FRAMES))
		mode.left.emit()
		await create_timer(1.0).timeout
	mode.show_map()
	await create_timer(1.0).timeout
	var scroll: ScrollContainer = mode.map.get_node("%Scroll")
	var nodes := scroll.find_children("*", "", true, false).size()
	var worst := 0.0
	for _frame: int in SCROLLED_FRAMES:
		var step := scroll.set_v_scroll.bind(scroll.scroll_vertical + PIXELS_A_FRAME)
		worst = maxf(worst, await _time(step, 1))
	game.free()
	# A sound that is cut off is let go by the audio thread.
	OS.delay_msec(200)
	await process_frame
	return figures + [worst, nodes]


func _win(saves: SaveManager, count: int) -> void:
	var stars := {}
	for number: int in range(1, count + 1):
		stars[number] = 3
	saves.save_path = "res://save.cfg"
	saves.clear_save()
	saves.save_game(count + 1, count + 1, stars, true, true, 0.8, 0.5)
	saves.set_value("records", "best_scores", stars)


func _build(saves: SaveManager) -> void:
	var orchard: Node = (load(ORCHARD) as PackedScene).instantiate()
	var file := ConfigFile.new()
	file.parse(saves.export_save().get_string_from_utf8())
	for plan: Resource in orchard.plans:
		file.set_value("orchard", plan.land + "/chest", true)
		for building: Resource in plan.buildings:
			file.set_value("orchard", plan.land + "/" + building.id, building.price)
	orchard.free()
	file.erase_section("end")
	saves.import_save((file.encode_to_text() + "\n[end]\ncomplete=true\n").to_utf8_buffer())


func _time(action: Callable, frames: int) -> float:
	var began := _processor_milliseconds()
	action.call()
	for _frame: int in frames:
		await process_frame
	return _processor_milliseconds() - began


## Of this thread, as Linux counts them whenever it sleeps.
func _processor_milliseconds() -> float:
	OS.delay_usec(1)
	var counts := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return counts.get_slice(" ", 0).to_int() / 1e6
