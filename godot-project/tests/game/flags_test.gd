extends GameCase
## The game's flags: as read, in the running game, and as exit codes of a real process.

const MISTAKES: Dictionary[String, String] = {
	"--levle 1": 'unknown flag "--levle"',
	"3": 'unknown flag "3"',
	"--level": "--level needs a value",
	"--seed --autoplay": "--seed needs a value",
	"--level 0": "--level takes a number from 1",
	"--level -3": "--level takes a number from 1",
	"--seed -1": "--seed cannot be -1",
	"--seed -9223372036854775809": "--seed takes a number from -9223372036854775808",
	"--seed +-2": 'not "+-2"',
	"--seed 1.5": 'not "1.5"',
	"--seed 9223372036854775808": "--seed takes a number",
	"--lang tlh": 'zh_CN, not "tlh"',
	"--mode chess": '--mode takes one of swap, blocks, orbs, not "chess"',
	"--replay": "--replay needs a value",
	"--autoplay=no": "--autoplay takes no value",
	"--lang \u001b[31m": '"?[31m"',
}


func test_each_mistake_is_named() -> void:
	for line: String in MISTAKES:
		assert_has(Flags.new(line.split(" ")).error, MISTAKES[line])


func test_a_query_gives_the_same_flags_and_strangers_are_dropped() -> void:
	var query := "?v=7&level=my%20level.toml&seed=9223372036854775807&lang=zh&probe&autoplay=0"
	var flags := Flags.new(Flags.arguments_from_query(query))
	assert_eq([flags.error, flags.level_file, flags.language], ["", "my level.toml", "zh_CN"])
	assert_eq([flags.game_seed, flags.probe, flags.autoplay], [9223372036854775807, true, false])


func test_a_language_may_have_a_region() -> void:
	for tag: String in ["zh-CN", "zh_CN", "zh-Hans-CN", "ZH", "en-US"]:
		var flags := Flags.new(Flags.arguments_from_query("?lang=" + tag))
		assert_eq([flags.error, flags.language.left(2)], ["", tag.left(2).to_lower()])
	assert_has(Flags.new(["--lang=zhx-CN"]).error, 'not "zhx-CN"')


func test_a_seed_deals_the_board_that_the_rules_deal() -> void:
	use_levels([EASY, LONG])
	var other := add(GameBoard.new()) as GameBoard
	for game_seed: int in [77, -771799506223889028, -9223372036854775807 - 1]:
		await launch("--mode=swap --level 2 --seed %d" % game_seed)
		other.start_from_text(LONG, game_seed)
		assert_eq([where(), seen().level], ["level/goal_card", 2])
		assert_eq(board.board_text(), other.board_text())


func test_a_negative_seed_starts_each_mode_with_that_seed() -> void:
	await launch("--seed -5")
	assert_has(board.get_replay(), "seed = -5\n")
	await launch("--mode orbs --seed -5")
	assert_has(game.get_node("%OrbMode").battle.get_snapshot(), "seed = -5\n")
	await launch("--mode blocks --seed -5")
	assert_has(game.get_node("%BlocksMode").screen.well.get_replay(), "seed = -5\n")


func test_a_level_file_is_played_and_earns_no_stars() -> void:
	await launch("--level " + write_file("mine.toml", EASY))
	assert_has(texts_in(popups.top()), "Custom level")
	await press("Start")
	await make_a_move()
	assert_eq([where(), seen().stars["1"]], ["level/won", 0])
	await press("Retry")
	assert_eq(where(), "level/goal_card")


func test_a_page_cannot_quit_so_it_shows_the_mistake() -> void:
	device.features = ["web"]
	await launch("--lang tlh")
	assert_eq([where(), device.exit_codes], ["title", []])
	await frames(roundi(Notice.STAY_SECONDS * 60 * 2))
	assert_has(seen().notice, "The address has a mistake.")
	await press("Settings")
	await press("Sound")
	assert_false(game.get_node("%Notice").visible)
	assert_true(FileAccess.file_exists(SAVE_PATH), "what is played from there is saved")


func test_autoplay_neither_reads_nor_writes_the_save() -> void:
	var saved := "[progress]\ncurrent_level=2\nmax_unlocked=2\n[stars]\ndata={1: 1}\n"
	write_file(SAVE_PATH.get_file(), saved)
	use_levels([EASY, EASY])
	await launch("--autoplay")
	await wait_until(func() -> bool: return not device.exit_codes.is_empty())
	game.propagate_notification(NOTIFICATION_APPLICATION_PAUSED)
	assert_eq([seen().level, seen().status, device.exit_codes], [1, "won", [0]])
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH), saved)
	assert_eq(DirAccess.get_files_at("user://"), [SAVE_PATH.get_file()])


func test_autoplay_prints_one_line_whose_moves_give_its_board() -> void:
	for text: String in [FileAccess.get_file_as_string("res://levels/001.toml"), TIMED]:
		var path := ProjectSettings.globalize_path(write_file("level.toml", text))
		var run := await run_godot(["--", "--autoplay", "--level", path, "--seed", "5"])
		assert_eq([run.code, run.stderr], [0, ""])
		var lines := _json_lines(run.stdout, "")
		assert_eq(lines.size(), 1)
		var replayed := await _replay(text, 5, lines[0].played)
		assert_eq(lines[0].board, replayed.board_text().split("\n"))
		assert_eq(lines[0].score, replayed.get_score())
		assert_eq([lines[0].mode, lines[0].status], ["swap", replayed.get_status()])


func test_a_bad_flag_exits_with_2() -> void:
	for flags: String in ["--level 9999", "--mode chess --autoplay"]:
		var run := await run_godot(("-- " + flags).split(" "))
		assert_eq(run.code, 2)
		assert_has(run.stderr, "MatchThree: " + flags.get_slice(" ", 0))
		assert_false("ERROR" in run.stderr or "WARNING" in run.stderr, run.stderr)


func test_autoplay_of_a_refused_level_exits_with_1() -> void:
	var path := write_file("bad.toml", "moves = 5\ncolors = 99\n" + OPEN_BOARD)
	var run := await run_godot(
		["--", "--autoplay", "--level", ProjectSettings.globalize_path(path)]
	)
	assert_eq([run.code, _json_lines(run.stdout, "")], [1, []])
	assert_eq(run.stderr.count("bad.toml:2:"), 1, run.stderr)


func test_the_probe_prints_a_screen_at_rest_once() -> void:
	var run := await run_godot(["--fixed-fps", "60", "--quit-after", "120", "--", "--probe"])
	var lines := _json_lines(run.stdout, "probe ")
	assert_eq([lines.size(), run.stderr], [1, ""])
	assert_eq([lines[0].screen, lines[0].swap], ["title", null])
	assert_eq(lines[0].buttons.keys(), ["Blocks", "Help", "Orbs", "Play", "Quit", "Settings"])


func _json_lines(output: String, prefix: String) -> Array:
	var lines := Array(output.split("\n"))
	lines = lines.filter(func(line: String) -> bool: return line.begins_with(prefix + "{"))
	return lines.map(
		func(line: String) -> Variant: return JSON.parse_string(line.trim_prefix(prefix))
	)


func _replay(text: String, game_seed: int, moves: String) -> GameBoard:
	var other := add(GameBoard.new()) as GameBoard
	other.real_time = false
	other.start_from_text(text, game_seed)
	await wait_for(other.settled)
	for move: String in moves.split(" "):
		assert_true(other.try_swap(_cell(move.get_slice("-", 0)), _cell(move.get_slice("-", 1))))
		await wait_for(other.settled)
	return other


func _cell(cell_name: String) -> Vector2i:
	return Vector2i(cell_name.unicode_at(0) - ord("a"), cell_name.substr(1).to_int() - 1)
