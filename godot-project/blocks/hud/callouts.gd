class_name BlockCallouts
extends VBoxContainer
## Words over the well: the countdown, a new level, and what a good clear was.

const STAY_SECONDS := 0.7
const FADE_SECONDS := 0.25
const TITLE_CELLS := 1.3
const DETAIL_CELLS := 0.9

var _showing: Tween


func clear() -> void:
	if _showing:
		_showing.kill()
	modulate.a = 0.0


## The words grow with the well.
func fit(cell_size: float) -> void:
	$Title.add_theme_font_size_override(&"font_size", roundi(cell_size * TITLE_CELLS))
	$Details.add_theme_font_size_override(&"font_size", roundi(cell_size * DETAIL_CELLS))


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
	var title := _title_of(clear_made)
	var points: String = "+%d" % clear_made.points
	if title:
		details.append(points)
	_pop(title if title else points, details, STAY_SECONDS)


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
	$Details.text = "\n".join(details)
	modulate.a = 1.0
	_showing = create_tween().set_ease(Tween.EASE_OUT)
	_showing.tween_property(self, "scale", Vector2.ONE, 0.2).from(Motion.swollen(0.6)).set_trans(
		Tween.TRANS_BACK
	)
	if is_finite(seconds):
		_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS).set_delay(seconds)
