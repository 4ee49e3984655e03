@tool
extends HBoxContainer
## Searches in the background for the limit and the stars that give a wanted win rate.

## [param edit] is one of native.gd.
signal tuned(edit: Callable)
signal remarked

const Native := preload("../native.gd")
const Widgets := preload("../widgets.gd")
const FIRST_RATE := 70

## A search is given up when its bot or its level changes.
var bot: String:
	set(bot_name):
		bot = bot_name
		_stop("")
var button: Button
var wanted: SpinBox
var file: PackedByteArray:
	set(bytes):
		file = bytes
		_stop("")
var library: RefCounted
## How the search goes, or how it has ended.
var remark := "":
	set(words):
		remark = words
		remarked.emit()

var _judge: RefCounted


func _init(judge: RefCounted) -> void:
	_judge = judge
	var tooltip := "Set the limit and the stars so that the chosen bot wins this share of its games."
	button = Widgets.button(self, "Tune", tooltip, _start_or_stop)
	button.custom_minimum_size.x = Widgets.scaled(56)
	Widgets.label(self, "for")
	wanted = Widgets.spin(self, "Wanted win rate", Vector2(1, 100))
	wanted.value = FIRST_RATE
	wanted.suffix = "%"
	wanted.update_on_text_changed = true
	wanted.size_flags_horizontal = SIZE_FILL
	wanted.custom_minimum_size.x = Widgets.scaled(76)
	Widgets.label(self, "wins").size_flags_horizontal = SIZE_EXPAND_FILL


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var news: Dictionary = _judge.get_tuning()
	if "error" in news:
		_stop(news.error)
	elif news.get("is_reached"):
		tuned.emit(Native.change.bind(news.limit.merged({"stars": news.stars})))
		_stop("Tuned to %s." % _worded(news.limit))
	elif "is_reached" in news:
		var words := "No limit gives %d%% wins: with %s the %s bot wins %s, and loses because %s."
		var rate := Widgets.percent(news.figures.win_rate)
		var losses := " or ".join(news.figures.losses.keys())
		_stop(words % [wanted.value, _worded(news.limit), bot, rate, losses])
	elif news:
		remark = "Tuning: trying %s…" % _worded(news.limit)


func _start_or_stop() -> void:
	if is_processing():
		_stop("Tuning was stopped.")
	elif _judge.tune(file, library, bot, wanted.value / 100):
		button.text = "Stop"
		set_process(true)


func _stop(words: String) -> void:
	_judge.cancel_tuning()
	remark = words
	button.text = "Tune"
	set_process(false)


func _worded(limit: Dictionary) -> String:
	return "%d %s" % [limit.values()[0], limit.keys()[0]]
