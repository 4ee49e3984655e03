@tool
extends VBoxContainer
## Has bots play the level in the background, and shows their figures as they come.

## The level has been found winnable, or else not, for these [param problems].
signal judged(problems: Array)
signal heat_changed(heat: Dictionary)

const Findings := preload("findings.gd")
const M3Histogram := preload("histogram.gd")
const M3Library := preload("../files/library.gd")
const M3LimitCurve := preload("limit_curve.gd")
const Native := preload("../native.gd")
const Records := preload("../records.gd")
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
## While it is pressed, the figures are compared with those at the time of pressing.
var pin: Button
var findings := Widgets.note()
var warning := Widgets.note()

var _judge := Native.new_judge()
var _rated := []
var _is_judged := false
var _rates: Array[M3WinRate] = []
var _histogram := M3Histogram.new()
var _charts: HBoxContainer
var _curve := M3LimitCurve.new()
var _doubts := ""
var _players := ""
var _heat: CheckBox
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
	for chart: Control in [_curve, _histogram]:
		chart.size_flags_horizontal = SIZE_EXPAND_FILL
		_charts.add_child(chart)
	_add_findings()
	tune_bar = M3TuneBar.new(_judge)
	tune_bar.bot = bot
	tune_bar.remarked.connect(_tell)
	add_child(tune_bar)
	pin = Widgets.toggle(tune_bar, &"Pin", "Pin the level as it is, to see what edits change")
	pin.toggled.connect(_pin)
	var tooltip := "Where the lost games left something for a goal that they missed."
	_heat = Widgets.check(
		tune_bar, "Heat map", tooltip + "\nIt stays blank while few are lost.", true
	)
	_heat.toggled.connect(_show.unbind(1))
	_timer.wait_time = PAUSE_SECONDS
	_timer.timeout.connect(_fetch)
	add_child(_timer)


## The old figures stay, dimmed, until there are new ones, so that painting does not flicker.
func rate(file: PackedByteArray, library: M3Library, unit: String) -> void:
	if [file, library, library.file] == _rated:
		return
	_rated = [file, library, library.file]
	_is_judged = false
	_doubts = ""
	_players = ""
	figures = {}
	_histogram.unit = unit
	_charts.modulate.a = STALE_ALPHA
	findings.get_parent().modulate.a = STALE_ALPHA
	tune_bar.file = file
	tune_bar.library = library.definitions
	_judge.rate(PackedByteArray() if library.problems else file, library.definitions)
	if _timer.is_stopped():
		_timer.start()


## Those of the chosen bot.
func chosen() -> Records.M3Figures:
	return _of(bot)


func _of(bot_name: String) -> Records.M3Figures:
	return figures[bot_name] if bot_name in figures else Records.M3Figures.new()


## They scroll, so that the board keeps its room however much there is to say.
func _add_findings() -> void:
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.custom_minimum_size.y = Widgets.scaled(88)
	add_child(scroll)
	var lines := VBoxContainer.new()
	lines.size_flags_horizontal = SIZE_EXPAND_FILL
	lines.add_theme_constant_override(&"separation", 0)
	scroll.add_child(lines)
	Widgets.tint(warning, &"warning_color")
	for line: Label in [warning, findings]:
		line.add_theme_font_size_override(&"font_size", roundi(Widgets.scaled(12)))
		line.add_theme_constant_override(&"line_spacing", 0)
		line.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
		lines.add_child(line)


func _pin(is_pinned: bool) -> void:
	_judge.pin(is_pinned)
	_fetch()


func _fetch() -> void:
	var rating := Native.rating_of(_judge)
	if rating.is_judged and not _is_judged:
		_is_judged = true
		for doubt: Dictionary in rating.warnings:
			_doubts += "Warning: %s; %s. " % [doubt.message, doubt.help]
		judged.emit(rating.problems)
	if rating.is_done:
		_timer.stop()
	if rating.is_done or (rating.bots and rating.bots[bot].games):
		figures = rating.bots
		_players = rating.players
		_show()


func _choose(bot_name: String) -> void:
	bot = bot_name
	tune_bar.bot = bot_name
	_show()


func _show() -> void:
	for each: M3WinRate in _rates:
		each.figures = _of(each.bot)
	_histogram.figures = chosen()
	_curve.figures = chosen()
	_charts.modulate.a = 1
	findings.get_parent().modulate.a = 1
	_tell()
	heat_changed.emit(_heat_of(chosen()) if _heat.button_pressed else {})


func _heat_of(games: Records.M3Figures) -> Dictionary:
	# Two standard deviations of a share of so many lost games, at the most.
	var chance := 1 / sqrt(maxf(games.games * (1 - games.win_rate), 1))
	var heat := {}
	for cell: Vector2i in games.heat:
		var share: float = games.heat[cell]
		heat[cell] = {"share": share, "stands_out": share > USUAL_HEAT + chance}
	return heat


## The words follow the charts, which keep the old figures until there are new ones.
func _tell() -> void:
	var shown := _histogram.figures
	warning.text = _doubts
	for words: String in shown.warnings:
		warning.text += "Warning: %s. " % words
	warning.visible = warning.text != ""
	var summary := "%s %s\n%s" % [tune_bar.remark, Findings.worded(bot, shown), _players]
	findings.text = summary.strip_edges()
