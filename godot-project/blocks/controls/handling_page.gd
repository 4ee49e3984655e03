class_name BlockHandlingPage
extends VBoxContainer
## The sliders for auto-repeat and the soft drop.

const TICK_MILLISECONDS := 1000.0 / 60.0

var _handling: BlockHandling
var _soft_drops: Array[int] = [2, 5, 10, 20, 40, GameRules.figures.soft_drop[-1]]


func _ready() -> void:
	%Delay.value_changed.connect(_set_ticks.bind("delay"))
	%Rate.value_changed.connect(_set_ticks.bind("rate"))
	%SoftDrop.value_changed.connect(_set_soft_drop)


func edit(handling: BlockHandling) -> void:
	_handling = handling
	_show_values()


func reset() -> void:
	_handling.reset()
	_show_values()


func _set_ticks(ticks: float, setting: String) -> void:
	_handling.adjust(setting, roundi(ticks * TICK_MILLISECONDS))
	_show_values()


func _set_soft_drop(index: float) -> void:
	_handling.adjust("soft_drop", _soft_drops[int(index)])
	_show_values()


func _show_values() -> void:
	var delay := _handling.value_of("delay")
	var rate := _handling.value_of("rate")
	var soft_drop := _handling.value_of("soft_drop")
	%Delay.set_value_no_signal(delay / TICK_MILLISECONDS)
	%Rate.set_value_no_signal(rate / TICK_MILLISECONDS)
	%SoftDrop.set_value_no_signal(_soft_drops.bsearch(soft_drop))
	%DelayValue.text = tr("%d ms") % delay
	%RateValue.text = tr("%d ms") % rate if rate > 0 else tr("Instant")
	%SoftDropValue.text = "×%d" % soft_drop if soft_drop < _soft_drops[-1] else tr("Instant")
