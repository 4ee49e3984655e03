extends TestCase
## BlockWell and BlockRecords as a script uses them.

const SPRINT_REPLAY := "res://../rust/rules/tests/data/blocks_replay_1.toml"

var _well: BlockWell


func before_each() -> void:
	_well = add(BlockWell.new())


func test_a_replay_gives_its_result_at_any_frame_rate() -> void:
	var text := FileAccess.get_file_as_string(ProjectSettings.globalize_path(SPRINT_REPLAY))
	for speed: float in [13.7, 50.0]:
		Engine.time_scale = speed
		assert_eq(_well.start_replay(text), OK)
		assert_eq(await wait_for(_well.game_ended), [true])
		assert_has(text, "score = %d\nrows = %d\n" % [_well.get_score(), _well.get_rows()])


func test_time_passes_alike_in_short_and_long_frames() -> void:
	for speed: float in [0.25, 1.0, 4.0]:
		Engine.time_scale = speed
		await frames(2)
		_well.start_sprint("modern", 1)
		await frames(roundi(60 / speed))
		assert_near(_well.get_milliseconds(), 1000.0, 17.0 * maxf(speed, 1.0))


func test_it_is_drawn_only_when_its_picture_changes() -> void:
	_well.start_sprint("modern", 1)
	await frames(2)
	var draws := record(_well.draw)
	var top := _well.get_piece_cells()[0].y
	await frames(180)
	assert_eq([_well.get_piece_cells()[0].y - top, draws.size()], [3, 3])


func test_signals_never_come_from_inside_a_call() -> void:
	var locks := record(_well.piece_locked)
	_well.start_marathon("modern", 1)
	_drop(_well)
	assert_eq([locks.size(), _well.get_score()], [0, 38])
	await frames(2)
	assert_eq(locks.size(), 1)


func test_a_handler_may_restart_or_free_the_well() -> void:
	_well.started.connect(_well.start_sprint.bind("classic", 2))
	_well.start_marathon("modern", 1)
	await frames(3)
	assert_eq(_well.get_info().way, "sprint")
	var doomed := add(BlockWell.new()) as BlockWell
	doomed.piece_dropped.connect(func(_rows: int) -> void: doomed.queue_free())
	doomed.start_marathon("modern", 1)
	_drop(doomed)
	await frames(3)
	assert_false(is_instance_valid(doomed))


func test_it_runs_under_a_script_with_its_own_process_and_after_moving_in_the_tree() -> void:
	var script := GDScript.new()
	script.source_code = "extends BlockWell\nfunc _process(_delta: float) -> void:\n\tpass\n"
	script.reload()
	var extended := add(script.new()) as BlockWell
	extended.reparent(_well)
	extended.start_sprint("modern", 1)
	await frames(60)
	assert_near(extended.get_milliseconds(), 1000.0, 17.0)
	_well.process_mode = PROCESS_MODE_DISABLED
	await frames(30)
	assert_near(extended.get_milliseconds(), 1000.0, 17.0)


func test_a_pause_of_the_tree_releases_the_buttons() -> void:
	_well.process_mode = PROCESS_MODE_PAUSABLE
	_well.start_sprint("modern", 1)
	_well.press(BlockWell.BUTTON_LEFT)
	var column := _well.get_piece_cells()[0].x
	get_tree().paused = true
	await frames(2)
	get_tree().paused = false
	await frames(30)
	assert_eq(_well.get_piece_cells()[0].x, column)


func test_bad_arguments_are_named_and_change_nothing() -> void:
	_well.start_sprint("modern", 1)
	var before := _well.get_replay()
	for message: String in ["not retro", "none.toml", "is missing", "BUTTON_", "set_handling"]:
		expect_error(message)
	assert_eq(_well.start_marathon("retro", 1), ERR_INVALID_PARAMETER)
	assert_ne(_well.start_stage("user://none.toml", 1), OK)
	assert_eq(_well.start_replay(""), ERR_PARSE_ERROR)
	_well.press(7)
	_well.set_handling(-1, 0, 1)
	assert_eq(_well.get_replay(), before)


func test_a_table_keeps_the_best_ten_and_the_history_the_last_twenty() -> void:
	var records := _records("")
	var scores: Array[int] = []
	for game_seed: int in 25:
		_lose(game_seed)
		var score := _well.get_score()
		var ahead := scores.filter(func(other: int) -> bool: return other >= score).size()
		assert_eq(records.add_game(_well, "a", str(game_seed)), ahead + 1 if ahead < 10 else 0)
		scores.append(score)
	scores.sort()
	scores.reverse()
	assert_eq(records.get_table("a").map(_field.bind("score")), scores.slice(0, 10))
	assert_eq(records.get_history().map(_field.bind("name")), range(24, 4, -1).map(_text))
	assert_eq(records.get_table("b"), [])


func test_a_damaged_record_costs_only_itself() -> void:
	var good := {"table": "a", "status": "lost", "score": 9999, "rows": 1, "ticks": 90}
	var entries := [good.merged({"score": -1}, true), 7, good, good.merged({"status": "x"}, true)]
	var records := _records(SAVE_PATH)
	records.save_manager.set_value("blocks_tables", "a", entries)
	records.save_manager.set_value("blocks", "history", "none")
	_lose(1)
	assert_eq(records.add_game(_well, "a", ""), 2)
	assert_eq(records.get_table("a").map(_field.bind("milliseconds")), [1500, 0])


func _records(path: String) -> BlockRecords:
	var records := add(BlockRecords.new()) as BlockRecords
	records.save_manager = add(SaveManager.new())
	records.save_manager.save_path = path
	return records


func _drop(well: BlockWell) -> void:
	well.press(BlockWell.BUTTON_HARD_DROP)
	well.release(BlockWell.BUTTON_HARD_DROP)


func _lose(game_seed: int) -> void:
	_well.start_marathon("modern", game_seed)
	while _well.get_status() == "playing":
		_drop(_well)


func _field(entry: Dictionary, key: String) -> Variant:
	return entry[key]


func _text(number: int) -> String:
	return str(number)
