class_name ChallengesPopup
extends Dialog
## The games beside the campaign, each with its record.

signal chosen(challenge: String)

var _manager: GameManager
var _today: Callable

## Below the daily level.
@onready var daily_slot: ExtraSlot = %DailyExtras
@onready var _daily_note: String = %Daily.get_node("../Note").text


## [param today] gives the date.
func present(manager: GameManager, today: Callable) -> void:
	_manager = manager
	_today = today
	%Daily.pressed.connect(func() -> void: chosen.emit(today.call()))
	_show_daily()
	# The popup may be left open past midnight.
	create_tween().set_loops().tween_callback(_show_daily).set_delay(1.0)
	var buttons: Dictionary[String, Button] = {"endless": %Endless, "minute": %Minute}
	for challenge: String in buttons:
		var button := buttons[challenge]
		var best: int = manager.get_challenge_record(challenge).best_score
		button.pressed.connect(chosen.emit.bind(challenge))
		if best > 0:
			button.get_node("../Note").text = tr("Best: %d") % best


func _show_daily() -> void:
	var record := _manager.get_challenge_record(_today.call())
	var best: int = record.best_score
	%Daily.get_node("../Note").text = tr("Best: %d") % best if best > 0 else _daily_note
	%Done.visible = record.stars > 0
	%Stars.visible = record.stars > 0
	%Stars.earned = record.stars
