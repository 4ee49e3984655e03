class_name BlocksAutoplay
extends AutoplayDriver
## `--mode blocks --autoplay`: plays one game with key events, and prints how it went.

const TAPS_PER_SECOND := 15.0
## With nobody watching, the game runs faster. Its result is in ticks, whatever the speed.
const HEADLESS_TIME_SCALE := 10.0
## Taps on end that may lock no piece before the run counts as stuck.
const PATIENCE := 200

var _well: BlockWell
var _taps_due := 0.0


func _init(well: BlockWell, popups: PopupStack) -> void:
	_well = well
	_popups = popups


func _ready() -> void:
	_well.piece_dropped.connect(func(_rows: int) -> void: _ignored_inputs = 0)
	_hurry_if_unwatched(HEADLESS_TIME_SCALE)


func report() -> Dictionary:
	return {
		"mode": "blocks",
		"way": _well.get_info().way,
		"status": _well.get_status(),
		"score": _well.get_score(),
		"rows": _well.get_rows(),
		"milliseconds": _well.get_milliseconds(),
		"replay": _well.get_replay(),
	}


func _start(_card: LevelCard) -> void:
	_tap(KEY_ENTER)


func _play(delta: float) -> void:
	_taps_due += delta * TAPS_PER_SECOND
	while _taps_due >= 1.0 and is_processing():
		_taps_due -= 1.0
		var button := _well.suggest_button()
		if button >= 0:
			_tap(BlockBindings.DEFAULTS.values()[button][BlockBindings.Slot.KEY])


func _tap(key: Key) -> void:
	if _may_try("the keys", PATIENCE):
		SyntheticInput.key(key, true)
		SyntheticInput.key(key, false)
