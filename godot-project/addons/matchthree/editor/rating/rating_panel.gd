@tool
extends VBoxContainer
## Has bots play the level in the background, and shows their figures as they come.

## The level has been found winnable, or else not, for these [param problems].
signal judged(problems: Array)
signal heat_changed(heat: Dictionary)

const M3Histogram := preload("histogram.gd")
const M3Library := preload("../files/library.gd")
const Native := preload("../native.gd")
const M3TuneBar := preload("tune_bar.gd")
const Widgets := preload("../widgets.gd")
const M3WinRate := preload("win_rate.gd")
const FIRST_BOT := "greedy"
## A redraw of the editor takes time from the bots, so the figures are not fetched in each frame.
const PAUSE_SECONDS := 0.1
const STALE_ALPHA := 0.45
## A level that collects a color leaves pieces in every cell, in up to this share of its games.
const USUAL_HEAT := 0.3

## The one whose games the histogram, the heat map, Tune and Watch are about.
var bot := FIRST_BOT
var tune_bar: M3TuneBar
## Each bot's figures for the level as it is now.
var figures := {}

var _judge := Native.new_judge()
var _rated := []
var _is_judged := false
var _rates: Array[M3WinRate] = []
var _histogram := M3Histogram.new()
var _charts: HBoxContainer
var _findings := Widgets.note()
var _warnings := ""
var _summary := ""
var _heat := CheckBox.new()
var _timer := Timer.new()


func _init(catalog: Dictionary) -> void:
	_charts = Widgets.row(self)
	var bars := VBoxContainer.new()
	bars.add_theme_constant_override(&"separation", 0)
	bars.size_flags_horizontal = SIZE_EXPAND_FILL
	bars.size_flags_stretch_ratio = 2
	_charts.add_child(bars)
	Widgets.caption(bars, "Wins of each bot, with their 95% interval")
	var choice := ButtonGroup.new()
	for bot_name: String in catalog.bots:
		var rate := M3WinRate.new(bot_name)
		rate.button_group = choice
		rate.button_pressed = bot_name == bot
		rate.pressed.connect(_choose.bind(bot_name))
		bars.add_child(rate)
		_rates.append(rate)
	_histogram.size_flags_horizontal = SIZE_EXPAND_FILL
	_charts.add_child(_histogram)
	_findings.add_theme_font_size_override(&"font_size", roundi(Widgets.scaled(12)))
	_findings.add_theme_constant_override(&"line_spacing", 0)
	_findings.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
	_findings.custom_minimum_size.y = Widgets.scaled(54)
	_findings.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	_findings.clip_text = true
	_findings.mouse_filter = MOUSE_FILTER_PASS
	add_child(_findings)
	tune_bar = M3TuneBar.new(_judge)
	tune_bar.bot = bot
	tune_bar.remarked.connect(_tell)
	add_child(tune_bar)
	_heat.text = "Heat map of losses"
	_heat.tooltip_text = "Where the lost games left something for a goal that they missed."
	_heat.tooltip_text += "\nIt stays blank while few games are lost."
	_heat.button_pressed = true
	_heat.toggled.connect(_show.unbind(1))
	tune_bar.add_child(_heat)
	_timer.wait_time = PAUSE_SECONDS
	_timer.timeout.connect(_fetch)
	add_child(_timer)


## The old figures stay, dimmed, until there are new ones, so that painting does not flicker.
func rate(file: PackedByteArray, library: M3Library, unit: String) -> void:
	if [file, library, library.file] == _rated:
		return
	_rated = [file, library, library.file]
	_is_judged = false
	_warnings = ""
	figures = {}
	_histogram.unit = unit
	_charts.modulate.a = STALE_ALPHA
	_findings.modulate.a = STALE_ALPHA
	tune_bar.file = file
	tune_bar.library = library.definitions
	_judge.rate(PackedByteArray() if library.problems else file, library.definitions)
	if _timer.is_stopped():
		_timer.start()


func _fetch() -> void:
	var rating: Dictionary = _judge.get_rating()
	if "problems" in rating and not _is_judged:
		_is_judged = true
		for warning: Dictionary in rating.warnings:
			_warnings += "Warning: %s; %s. " % [warning.message, warning.help]
		judged.emit(rating.problems)
	if rating.is_done:
		_timer.stop()
	var latest: Dictionary = rating.get("bots", {})
	if rating.is_done or (latest and latest[bot].games):
		figures = latest
		_show()


func _choose(bot_name: String) -> void:
	bot = bot_name
	tune_bar.bot = bot_name
	_show()


func _show() -> void:
	var chosen: Dictionary = figures.get(bot, {})
	for each: M3WinRate in _rates:
		each.figures = figures.get(each.bot, {})
	_histogram.figures = chosen
	_charts.modulate.a = 1
	_findings.modulate.a = 1
	_summary = _worded(chosen)
	_tell()
	heat_changed.emit(_heat_of(chosen) if chosen and _heat.button_pressed else {})


func _heat_of(chosen: Dictionary) -> Dictionary:
	# Two standard deviations of a share of so many lost games, at the most.
	var chance := 1 / sqrt(maxf(chosen.games * (1 - chosen.win_rate), 1))
	var heat := {}
	for cell: Vector2i in chosen.heat:
		var share: float = chosen.heat[cell]
		heat[cell] = {"share": share, "stands_out": share > USUAL_HEAT + chance}
	return heat


func _tell() -> void:
	_findings.text = ("%s %s%s" % [tune_bar.remark, _warnings, _summary]).strip_edges()
	var ink := &"warning_color" if _warnings else &"font_color"
	_findings.add_theme_color_override(&"font_color", Widgets.color(ink))
	_findings.tooltip_text = _findings.text


func _worded(chosen: Dictionary) -> String:
	if not chosen.get("games"):
		return ""
	var words := "%s, %d games." % [bot.capitalize(), chosen.games]
	var wins: float = chosen.win_rate * chosen.games
	if wins > 0:
		words += " Three stars in %s of the wins." % Widgets.percent(chosen.stars[2] / wins)
	if chosen.missed:
		words += " Goals missed in lost games: %s." % _shares(chosen.missed, "{key} {share}")
	if chosen.losses.size() > 1 or (chosen.losses and wins == 0):
		words += " Lost because %s." % _shares(chosen.losses, "{key} ({share})")
	return words


func _shares(shares: Dictionary, pattern: String) -> String:
	var parts: PackedStringArray = []
	for key: String in shares:
		parts.append(pattern.format({"key": key, "share": Widgets.percent(shares[key])}))
	return ", ".join(parts)
