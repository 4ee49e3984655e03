class_name BlockCallouts
extends VBoxContainer
## Words over the well: the countdown, a new level, and what a good clear was.

const STAY_SECONDS := 0.7
const FADE_SECONDS := 0.25

var _showing: Tween


func clear() -> void:
	if _showing:
		_showing.kill()
	modulate.a = 0.0


func show_ready() -> void:
	_pop(tr("Ready?"), [], INF)


func show_go() -> void:
	_pop(tr("Go!"), [], 0.2)


func show_level(level: int) -> void:
	_pop(tr("Faster!"), [tr("Speed level %d") % level], STAY_SECONDS)


func show_clear(clear_made: Dictionary) -> void:
	var details: PackedStringArray = []
	if clear_made.back_to_back:
		details.append(tr("Back-to-back"))
	if clear_made.combo > 0:
		details.append(tr("Combo %d") % clear_made.combo)
	details.append("+%d" % clear_made.points)
	_pop(_title_of(clear_made), details, STAY_SECONDS)


func _title_of(clear_made: Dictionary) -> String:
	if clear_made.all_clear:
		return tr("All clear!")
	if clear_made.spin == "mini":
		return tr("Mini T-spin")
	if clear_made.spin:
		var spins := [tr("T-spin"), tr("T-spin single"), tr("T-spin double"), tr("T-spin triple")]
		return spins[clear_made.rows]
	return ["", "", tr("Double"), tr("Triple"), tr("Harvest!")][clear_made.rows]


func _pop(title: String, details: PackedStringArray, seconds: float) -> void:
	clear()
	$Title.text = title
	$Title.visible = title != ""
	$Details.text = "\n".join(details)
	modulate.a = 1.0
	_showing = create_tween().set_ease(Tween.EASE_OUT)
	_showing.tween_property(self, "scale", Vector2.ONE, 0.2).from(Motion.swollen(0.6)).set_trans(
		Tween.TRANS_BACK
	)
	if is_finite(seconds):
		_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
