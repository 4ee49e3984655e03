extends "../gallery/showcase.gd"
## The stores' screenshots, for `cargo xtask store`.

const PHONE := Vector2i(1080, 1920)
const WIDE := Vector2i(1920, 1080)
## Its stars pay for all of the first land, which the map then shows.
const LEVELS_WON := 6
const LATE_LEVEL := 150


func test_a_phone_in_each_language() -> void:
	device.features = ["mobile"]
	for locale: String in OS.get_environment("MATCH3_LOCALES").split(" "):
		if assert_ne(Languages.find(locale), "", "the game has no language for " + locale):
			await _shoot_all(PHONE, locale, locale)


func test_a_wide_window() -> void:
	await _shoot_all(WIDE, "en", "wide")


func _shoot_all(shape: Vector2i, language: String, folder: String) -> void:
	frame_limit = 100_000
	get_window().size = shape
	for play: Callable in [play_swap, _open_the_map, play_orbs, play_blocks, _play_a_late_level]:
		await play.call(language)
		# The bot has pressed keys, which a phone does not have.
		game.get_node("%BlocksMode").screen.show_touch_pad(device.is_handheld())
		await frames(2)
		assert_eq(popups.top(), null, "a popup dims the picture")
		var picture := await capture()
		assert_eq(picture.get_size(), shape)
		# Google Play takes none with an alpha channel.
		picture.convert(Image.FORMAT_RGB8)
		keep(picture, folder)


func _open_the_map(language: String) -> void:
	manager.save_manager.clear_save()
	win_levels(LEVELS_WON)
	await launch("--lang " + language)
	await follow("Play Build")
	await wait_until(func() -> bool: return popups.top() != null, "the land's chest opens")
	await rest()
	await follow("Collect Back Play")
	await frames(60)


func _play_a_late_level(language: String) -> void:
	await launch("--level %d --seed 1 --lang %s" % [LATE_LEVEL, language])
	await press("Start")
	await frames(90)
