@tool
extends HFlowContainer
## Searches in the background for the limit or the goals, and the stars, for a wanted win rate.

signal tuned(outcome: Native.M3Outcome)
signal remarked

const Native := preload("../native.gd")
const Widgets := preload("../widgets.gd")
const FIRST_RATE := 70
## In the order of the library's knobs.
const KNOBS: Array[String] = ["the limit", "the goals", "the stars"]

## A search is given up when its bot or its level changes.
var bot: String:
	set(bot_name):
		bot = bot_name
		_stop("")
var button: Button
var knob := OptionButton.new()
var wanted: SpinBox
var nearest: CheckBox
var file: PackedByteArray:
	set(bytes):
		file = bytes
		_stop("")
var library: RefCounted
## The level's own, in percent, or 0. The wanted rate follows it.
var target := 0:
	set(percent):
		if percent and percent != target:
			wanted.value = percent
		target = percent
## How the search goes, or how it has ended.
var remark := "":
	set(words):
		remark = words
		remarked.emit()

var _judge: RefCounted


func _init(judge: RefCounted) -> void:
	_judge = judge
	var tooltip := "Have the chosen bot win this share of its games. The stars are always set too."
	button = Widgets.button(self, "Tune", tooltip, _start_or_stop)
	button.custom_minimum_size.x = Widgets.scaled(56)
	for words: String in KNOBS:
		knob.add_item(words)
	knob.accessibility_name = "What to tune"
	knob.item_selected.connect(_show_knob)
	add_child(knob)
	wanted = Widgets.percent_spin(self, "Wanted win rate", FIRST_RATE)
	wanted.prefix = "for"
	wanted.custom_minimum_size.x = Widgets.scaled(100)
	nearest = Widgets.check(self, "Nearest", "Off: at least this rate, however far above it.", true)
	nearest.size_flags_horizontal = SIZE_EXPAND


func _ready() -> void:
	set_process(false)


func _process(_delta: float) -> void:
	var news := Native.tuning_of(_judge)
	if news.error:
		_stop(Widgets.sentence(news.error))
	elif news.file:
		tuned.emit(news)
		var is_for_stars := knob.selected == Native.Records.Knob.STARS
		_stop("The stars are tuned." if is_for_stars else "Tuned to %s." % news.setting)
	elif news.setting:
		remark = "Tuning: trying %s…" % news.setting


func _show_knob(index: int) -> void:
	wanted.editable = index != Native.Records.Knob.STARS
	nearest.disabled = not wanted.editable
	_stop("")


func _start_or_stop() -> void:
	if is_processing():
		_stop("Tuning was stopped.")
	elif _judge.tune(file, library, bot, wanted.value / 100, knob.selected, nearest.button_pressed):
		button.text = "Stop"
		set_process(true)


func _stop(words: String) -> void:
	_judge.cancel_tuning()
	remark = words
	button.text = "Tune"
	set_process(false)
