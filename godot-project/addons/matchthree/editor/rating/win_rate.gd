@tool
extends Button
## One bot's win rate as a bar, with its 95% interval. Pressing it chooses the bot.

const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")
const NAME_WIDTH := 66.0
const FIGURE_WIDTH := 100.0
## A rate from fewer games is dimmed, as it may be far off.
const ENOUGH_GAMES := 30

var bot: String
var figures := Records.M3Figures.new():
	set(value):
		figures = value
		tooltip_text = _summary()
		accessibility_name = tooltip_text
		queue_redraw()


func _init(bot_name: String) -> void:
	bot = bot_name
	toggle_mode = true
	theme_type_variation = &"FlatButton"
	custom_minimum_size = Vector2(NAME_WIDTH + FIGURE_WIDTH + 30, 22) * Widgets.scaled(1)


func _draw() -> void:
	var ink := Widgets.color(&"font_color")
	var left := Widgets.scaled(NAME_WIDTH)
	var width := size.x - left - Widgets.scaled(FIGURE_WIDTH)
	var track := Rect2(left, size.y * 0.3, width, size.y * 0.4)
	_write(Widgets.scaled(4), bot.capitalize(), ink)
	draw_rect(track, Color(ink, 0.12))
	if not figures.games:
		return
	var fill := Widgets.color(&"accent_color") if button_pressed else Color(ink, 0.45)
	draw_rect(Rect2(track.position, track.size * Vector2(figures.win_rate, 1)), fill)
	var low: float = left + width * figures.low
	var high: float = left + width * figures.high
	var whisker: PackedVector2Array = [Vector2(low, size.y / 2), Vector2(high, size.y / 2)]
	for end: float in [low, high]:
		whisker.append_array([Vector2(end, size.y * 0.2), Vector2(end, size.y * 0.8)])
	draw_multiline(whisker, Widgets.color(&"mono_color"), Widgets.scaled(1))
	var rate_ink := ink if figures.games >= ENOUGH_GAMES else Color(ink, 0.35)
	_write(track.end.x + Widgets.scaled(6), Widgets.percent(figures.win_rate), rate_ink)
	var interval := "%d–%d" % [floori(figures.low * 100), ceili(figures.high * 100)]
	_write(track.end.x + Widgets.scaled(52), interval, Color(ink, 0.6), 0.8)


func _write(left: float, words: String, color: Color, scaling := 1.0) -> void:
	var points := roundi(get_theme_font_size(&"font_size") * scaling)
	var start := Vector2(left, size.y / 2 + points * 0.36).round()
	draw_string(get_theme_font(&"font"), start, words, HORIZONTAL_ALIGNMENT_LEFT, -1, points, color)


func _summary() -> String:
	if not figures.games:
		return "The %s bot" % bot
	return (
		"The %s bot wins %.1f%% of %d games.\n95%% interval: %.1f%% to %.1f%%"
		% [bot, figures.win_rate * 100, figures.games, figures.low * 100, figures.high * 100]
	)
