extends Button
## Shows the stars that are left to spend, and lights up when they pay for something.

const STAR := preload("res://addons/matchthree/hud/art/star_full.svg")
const MOST_FLYING := 6
const FLIGHT_SHARE := 0.7

var _to_spend := 0
var _has_work := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_describe()


func show_state(to_spend: int, has_work: bool) -> void:
	_to_spend = to_spend
	$Stars.text = str(to_spend)
	if has_work != _has_work:
		_has_work = has_work
		theme_type_variation = &"PrimaryIconButton" if has_work else &"IconButton"
	_describe()


func show_count(is_shown: bool) -> void:
	$Stars.visible = is_shown


func beckon() -> void:
	if _has_work:
		Motion.breathe($Stars/Star, 1.25, 1.4)


func tell_all_is_built() -> void:
	$Done.show()
	create_tween().tween_callback($Done.hide).set_delay(Plot.NAMED_SECONDS)


## Sends [param count] stars to [param plot], which may be scrolling meanwhile.
func pay(plot: Control, count: int) -> void:
	Motion.bump($Stars)
	var flying := 0 if Motion.reduced else mini(count, MOST_FLYING)
	for index: int in flying:
		var star := Sprite2D.new()
		star.texture = STAR
		star.scale = Vector2.ONE * 34.0 / STAR.get_width()
		star.hide()
		plot.add_child(star)
		var flight := star.create_tween().set_speed_scale(Motion.speed)
		flight.tween_interval(Plot.PAYING_SECONDS * (1.0 - FLIGHT_SHARE) * index / flying)
		flight.tween_method(_fly.bind(star, plot), 0.0, 1.0, Plot.PAYING_SECONDS * FLIGHT_SHARE)
		flight.tween_callback(star.queue_free)


func _fly(gone: float, star: Sprite2D, plot: Control) -> void:
	var from: Vector2 = $Stars/Star.get_global_rect().get_center()
	star.global_position = from.lerp(plot.get_global_rect().get_center(), gone)
	star.position.y -= sin(gone * PI) * 50.0
	star.rotation = gone * 3.0
	star.z_index = 1
	star.show()


func _describe() -> void:
	accessibility_description = tr("Stars to spend: %d") % _to_spend
