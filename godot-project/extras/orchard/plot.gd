class_name Plot
extends SiteButton
## A building on the map, or the empty plot that shows it faintly, with its name and price.

const BURST := preload("burst.tscn")
## For which the stars fly, before the building goes up.
const PAYING_SECONDS := 0.3
const RISING_SECONDS := 0.7
const NAMED_SECONDS := 1.6
const FAINT := Color(1.0, 1.0, 1.0, 0.42)

var _change: Tween
## Whether it says what is missing, in place of its name.
var _tells_lack := false


func nudge() -> void:
	if _is_changing():
		return
	_change = create_tween()
	if _estate.is_built[site]:
		$Title.show()
		$Title.text = tr(_building().title)
		$Picture.scale = Vector2.ONE if Motion.reduced else Vector2(1.12, 0.86)
		_spring_up()
	else:
		_tells_lack = true
		_describe()
		Motion.wobble($Price, 0.4)
	_change.tween_interval(NAMED_SECONDS)
	_change.finished.connect(_end_change)


func raise() -> void:
	if _change:
		_change.kill()
	_tells_lack = false
	_show_as(false, true)
	_change = create_tween().set_speed_scale(Motion.speed)
	_change.tween_interval(PAYING_SECONDS)
	_change.tween_callback(_break_ground)
	_spring_up()
	_change.parallel().tween_property($Picture, "modulate", Color.WHITE, RISING_SECONDS / 4.0)
	_change.tween_interval(NAMED_SECONDS)
	_change.finished.connect(_end_change)


func _update() -> void:
	if $Picture.texture == null:
		name = _building().id.to_pascal_case()
		$Picture.texture = load(_building().picture)
	# A change to a building that stands plays on. Any other gives way to the new state.
	if not _is_changing() or not _estate.is_built[site] or _tells_lack:
		_tells_lack = _tells_lack and not _estate.is_built[site] and _lack() > 0
		_show_as(_estate.is_built[site], _estate.is_reached and _lack() <= 0)
	else:
		_describe()


func _show_as(is_built: bool, is_affordable: bool) -> void:
	$Picture.modulate = Color.WHITE if is_built else FAINT
	$Picture.scale = Vector2.ONE
	for part: Control in [$Ground, $Title, $Price]:
		part.visible = not is_built
	if not is_built:
		$Price.text = str(_building().price)
		$Price.theme_type_variation = &"BadgeLabel" if is_affordable else &"TagLabel"
		$Price/Lock.visible = not _estate.is_reached
	_describe()


func _describe() -> void:
	accessibility_name = tr(_building().title)
	var lack := tr_n("%d more star", "%d more stars", _lack()) % _lack()
	if _estate.is_built[site]:
		accessibility_description = tr("Built")
	elif not _estate.is_reached:
		accessibility_description = tr("Locked")
	else:
		var price := _building().price
		var offer := tr_n("Build for %d star", "Build for %d stars", price) % price
		accessibility_description = lack if _lack() > 0 else offer
	if $Title.visible:
		$Title.text = lack if _tells_lack else accessibility_name


func _break_ground() -> void:
	$Ground.hide()
	$Price.hide()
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


func _is_changing() -> bool:
	return _change != null


func _building() -> Building:
	return _estate.buildings[site]


func _lack() -> int:
	return _building().price - _to_spend
