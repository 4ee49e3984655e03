extends ReleaseCase
## HUD, popups and level select.


func test_swap_mode():
	await launch()
	manager.seed = 1
	await _go("Play", "map")
	assert_false("Level2" in seen().buttons)
	await _go("Level1", "level/goal_card")
	await _play_and_pause("level")
	assert_eq(where(), "level/won")
	await _go("Map", "map")
	await _go("Level2", "level/goal_card")
	await launch_level(HOPELESS)
	await make_a_move()
	assert_eq(where(), "level/lost")
	await _go("Retry", "level")


func test_orb_mode():
	await launch()
	orbs.game_seed = 1
	await _go("Orbs", "orb_ladder")
	await _go("Stage1", "orb_battle/stage_card")
	await _play_and_pause("orb_battle")
	assert_eq(where(), "orb_battle/won")
	await _go("Next", "orb_battle/stage_card")


func test_blocks_mode():
	await launch()
	blocks.game_seed = 1
	await _go("Blocks", "blocks_menu")
	await press("Stage1")
	await _play_and_pause("blocks")
	assert_true(popups.top() is BlockResultPopup)
	await follow("Next Start")
	assert_true(await turn())


func test_the_settings_change_the_language():
	await launch()
	await follow("Settings Language Chinese Close")
	var play: Button = node("Play")
	var words := play.atr(play.text)
	assert_true(words != play.text and play.get_theme_font(&"font").has_char(words.unicode_at(0)))


func _go(button: String, place: String):
	await press(button)
	assert_eq(where(), place)


func _play_and_pause(screen: String):
	await _go("Start", screen)
	await turn()
	move()
	await frames(2)
	await turn()
	await assert_screen_equals_state()
	await press("Pause")
	assert_has(where(), "pause")
	await _go("Resume", screen)
	await play_until()
