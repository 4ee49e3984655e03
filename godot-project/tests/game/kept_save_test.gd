extends GameCase
## A save of version 1 with something from every mode. Every later version must open it whole.

const KEPT := "res://tests/kit/saves/version_1_all_modes.cfg"
const FACTS := {
	"stars/data": [3, 2, 3, 1],
	"settings/sound_on": true,
	"settings/music_volume": 0.25,
	"settings/language": "zh_CN",
	"settings/hints_on": 0.0,
	"settings/reduced_motion": true,
	"settings/animation_speed": 1.5,
	"records/best_scores": 5230,
	"records/endless": 91000,
	"records/minute": 12400,
	"records/daily_stars": 2,
	"records/daily_scores": 7700,
	"boosters/hammer": 17,
	"boosters/undo": 0,
	"orbs/stars_1": 3,
	"orbs/stars_2": 1,
	"orbs/drag_seconds": 0,
	"orbs/practice_board": "RGBYPH/HPYBGR/RRGGBB/YYPPHH/RGBYPH",
	"orbs/practice_run": 4,
	"blocks/history": ["小果"],
	"blocks_tables/sprint_classic": [8332],
	"blocks_controls/buttons": "V",
	"blocks_controls/delay": 100,
}
const KEPT_ELEMENTS := "res://tests/kit/saves/version_1_elements.cfg"
## Its unfinished games: the score, the moves left, and the layers of ice, vines and countdowns.
const GAMES := {
	"1": [1520, 25, 8, 2, 1],
	"14": [2450, 13, 0, 0, 0],
	"21": [2600, 10, 8, 2, 0],
	"27": [2660, 7, 0, 0, 0],
	"30": [2110, 7, 0, 3, 0],
	"38": [3760, 4, 7, 0, 0],
	"41": [2910, 12, 2, 0, 0],
	"47": [2890, 8, 18, 2, 2],
	"52": [1700, 16, 0, 4, 0],
	"55": [7640, 3, 16, 0, 0],
	"60": [2300, 21, 21, 1, 2],
}


## What the running game makes of each key.
func facts() -> Dictionary:
	var orbs: OrbProgress = game.get_node("%OrbMode").progress
	var records: BlockRecords = game.get_node("%BlocksMode/Records")
	var bindings: BlockBindings = game.get_node("%BlocksMode/Bindings")
	var daily := manager.get_challenge_record("2026-04-14")
	return {
		"stars/data": [1, 2, 3, 4].map(manager.get_stars),
		"settings/sound_on": AudioServer.is_bus_mute(AudioServer.get_bus_index("SFX")),
		"settings/music_volume":
		snappedf(AudioServer.get_bus_volume_linear(AudioServer.get_bus_index("Music")), 0.25),
		"settings/language": TranslationServer.get_locale(),
		"settings/hints_on": board.hint_delay,
		"settings/reduced_motion": board.reduced_motion,
		"settings/animation_speed": board.animation_speed,
		"records/best_scores": manager.get_best_score(1),
		"records/endless": manager.get_challenge_record("endless").best_score,
		"records/minute": manager.get_challenge_record("minute").best_score,
		"records/daily_stars": daily.stars,
		"records/daily_scores": daily.best_score,
		"boosters/hammer": manager.get_boosters().hammer,
		"boosters/undo": manager.get_boosters().undo,
		"orbs/stars_1": orbs.stars_of(1),
		"orbs/stars_2": orbs.stars_of(2),
		"orbs/drag_seconds": orbs.drag_seconds,
		"orbs/practice_board": orbs.practice_board,
		"orbs/practice_run": orbs.practice_run(),
		"blocks/history": Array(records.get_history()).map(func(it): return it.name),
		"blocks_tables/sprint_classic":
		Array(records.get_table("sprint_classic")).map(func(it): return it.score),
		"blocks_controls/buttons": bindings.name_of(&"blocks_hold", BlockBindings.Slot.KEY),
		"blocks_controls/delay": game.get_node("%BlocksMode/Handling").value_of("delay"),
	}


func test_it_opens_whole_before_and_after_a_write() -> void:
	FileAccess.open(save_path, FileAccess.WRITE).store_buffer(FileAccess.get_file_as_bytes(KEPT))
	for start in 2:
		await launch()
		assert_eq(facts(), FACTS)
		assert_eq(manager.save_manager.set_value("mine", "starts", start), OK)
	assert_eq(manager.resume("5"), OK)
	assert_eq([board.get_score(), board.get_moves_left()], [320, 4])


func test_unfinished_games_of_every_element_go_on() -> void:
	DirAccess.copy_absolute(KEPT_ELEMENTS, save_path)
	await launch()
	for key: String in GAMES:
		assert_eq(manager.resume(key), OK, key)
		var found := [board.get_score(), board.get_moves_left(), 0, 0, 0]
		var level := board.get_level_info()
		for index: int in level.columns * level.rows:
			var cell := board.get_cell_info(Vector2i(index % level.columns, index / level.columns))
			found[2] += cell.ice
			found[3] += int(cell.vine)
			found[4] += int(cell.countdown > 0)
		assert_eq(found, GAMES[key], key)


func test_bad_values_cost_only_themselves_in_every_mode() -> void:
	var names := FACTS.keys()
	var bad_values := ["?", -7, 1e300, [[], {"score": "x"}], {"x": [null], -1: 9}]
	for turn in bad_values.size() * 2:
		var file := ConfigFile.new()
		file.load(KEPT)
		var spoiled := range(turn % 2, names.size(), 2).map(func(index): return names[index])
		for key: String in spoiled:
			file.set_value(key.get_base_dir(), key.get_file(), bad_values[turn >> 1])
		file.save(save_path)
		await launch()
		var found := facts()
		for key: String in names.filter(func(key): return key not in spoiled):
			assert_eq(found[key], FACTS[key], "%s beside %s" % [key, bad_values[turn >> 1]])
