class_name Plot
extends SiteButton
## A building on the map, or the empty plot that shows it faintly, with its name and price.

const SIGN := preload("plot_sign.tscn")
const BURST := preload("burst.tscn")
## For which the stars fly, before the building goes up.
const PAYING_SECONDS := 0.3
const RISING_SECONDS := 0.7
const NAMED_SECONDS := 1.6
const FAINT := Color(1.0, 1.0, 1.0, 0.45)

## The stakes, the name and the price. A building that stands has none, unless it is being named.
var _sign: Control
## It is going up, or has been pressed.
var _change: Tween
## Whether the sign says how many stars are missing, in place of the name.
var _tells_lack := false


func nudge() -> void:
	if _change:
		return
	_change = create_tween()
	_tells_lack = not _is_built()
	_put_up_sign(not _is_built())
	if _is_built():
		$Picture.scale = Vector2.ONE if Motion.reduced else Vector2(1.12, 0.86)
		_spring_up()
	else:
		Motion.wobble(_sign.get_node("Price"), 0.4)
	_change.tween_callback(_end_change).set_delay(NAMED_SECONDS)


func raise() -> void:
	if _change:
		_change.kill()
	_tells_lack = false
	_put_up_sign(true)
	$Picture.modulate = FAINT
	_change = create_tween().set_speed_scale(Motion.speed)
	_change.tween_callback(_break_ground).set_delay(PAYING_SECONDS)
	_spring_up()
	_change.parallel().tween_property($Picture, "modulate", Color.WHITE, RISING_SECONDS / 4.0)
	_change.tween_callback(_end_change).set_delay(NAMED_SECONDS)


func _update() -> void:
	if $Picture.texture == null:
		name = _building().id.to_pascal_case()
		$Picture.texture = load(_building().picture)
	accessibility_name = tr(_building().title)
	accessibility_description = _state_in_words()
	if _change and _is_built():
		return
	$Picture.modulate = Color.WHITE if _is_built() else FAINT
	if not _is_built():
		_put_up_sign(true)
	elif _sign:
		_sign.free()
		_sign = null


func _put_up_sign(has_price: bool) -> void:
	if _sign == null:
		_sign = SIGN.instantiate()
		add_child(_sign)
	var is_dear := not _is_built() and (_lack() > 0 or not _estate.is_reached)
	var price: Label = _sign.get_node("Price")
	price.visible = has_price
	price.text = str(_building().price)
	price.theme_type_variation = &"TagLabel" if is_dear else &"BadgeLabel"
	price.get_node("Lock").visible = not _estate.is_reached
	_sign.get_node("Ground").visible = has_price
	var title := _state_in_words() if _tells_lack and is_dear else tr(_building().title)
	_sign.get_node("Title").text = title


func _state_in_words() -> String:
	if _is_built():
		return tr("Built")
	if not _estate.is_reached:
		return tr("Locked")
	if _lack() > 0:
		return tr_n("Needs %d more star", "Needs %d more stars", _lack()) % _lack()
	var price := _building().price
	return tr_n("Build for %d star", "Build for %d stars", price) % price


func _break_ground() -> void:
	_put_up_sign(false)
	if not Motion.reduced:
		$Picture.scale = Vector2(1.25, 0.1)
		var burst: CPUParticles2D = BURST.instantiate()
		burst.position = Vector2(size.x / 2.0, size.y * 0.82)
		burst.finished.connect(burst.queue_free)
		add_child(burst)
		burst.emitting = true
		burst.get_node("Dust").emitting = true


func _spring_up() -> void:
	var spring := _change.tween_property($Picture, "scale", Vector2.ONE, RISING_SECONDS)
	spring.set_trans(Tween.TRANS_SPRING).set_ease(Tween.EASE_OUT)


func _end_change() -> void:
	_change = null
	_tells_lack = false
	_update()


func _building() -> Building:
	return _estate.buildings[site]


func _is_built() -> bool:
	return _estate.is_built[site]


func _lack() -> int:
	return _building().price - _to_spend
