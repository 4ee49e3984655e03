class_name EnemyView
extends Button
## One enemy with its health and the turns until it attacks. Pressing it aims at it.

const WIND_UP_SECONDS := 0.32
## A boss's bar is this much longer at each end.
const BOSS_SPREAD := 30.0
const FLASH := Color(2.2, 2.2, 2.2)

var _moving: Tween

@onready var _body: Control = %Body
@onready var _picture: TextureRect = %Picture
@onready var _counter: Label = %Counter


func enter(facts: Dictionary, orb: Texture2D) -> void:
	_picture.texture = EnemyArt.of(facts).duplicate()
	_picture.offset_top = -_picture.texture.get_height()
	custom_minimum_size.x = _picture.texture.get_width()
	if facts.boss:
		%Health.offset_left -= BOSS_SPREAD
		%Health.offset_right += BOSS_SPREAD
		_counter.offset_left += BOSS_SPREAD
		_counter.offset_right += BOSS_SPREAD
	%Health.fill(facts.health, facts.max_health, orb)
	accessibility_name = "%s, %s" % [tr("Aim"), tr(EnemyArt.ELEMENTS[facts.element])]
	show_turns(facts.turns_left)
	_restart().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_moving.tween_property(_body, "scale", Vector2.ONE, 0.4).from(Motion.swollen(0.0))
	if facts.health == 0:
		modulate.a = 0.0
		_fall()


## Rasterizes the picture for being shown [param zoom] times its size.
func sharpen(zoom: float) -> void:
	if _picture.texture is DPITexture:
		_picture.texture.base_scale = snappedf(zoom, 0.25)


func show_aim(is_aimed_at: bool) -> void:
	%Aim.visible = is_aimed_at
	Motion.bump(%Aim)


func show_turns(turns_left: int) -> void:
	_counter.text = str(turns_left)
	_counter.theme_type_variation = &"UrgentCounterLabel" if turns_left <= 1 else &"CounterLabel"
	accessibility_description = tr("Turns until it attacks: %d") % turns_left
	Motion.bump(_counter, 1.5)
	Motion.breathe(_picture, 1.04, 1.6 + 0.3 * get_index())


func take_hit(health: int) -> void:
	%Health.show_health(health)
	if health == 0:
		_fall()
	if Motion.reduced:
		return
	_restart().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT).set_parallel()
	_moving.tween_property(_body, "scale", Vector2.ONE, 0.45).from(Vector2(1.2, 0.75))
	_moving.tween_property(_body, "modulate", Color.WHITE, 0.2).from(FLASH).set_trans(
		Tween.TRANS_SINE
	)


func lunge() -> void:
	_restart().set_trans(Tween.TRANS_BACK)
	_moving.tween_property(_body, "scale", Motion.swollen(1.35), WIND_UP_SECONDS).set_ease(
		Tween.EASE_IN
	)
	_moving.tween_property(_body, "scale", Vector2.ONE, 0.3).set_ease(Tween.EASE_OUT)


func _fall() -> void:
	disabled = true
	focus_mode = FOCUS_NONE
	%Aim.hide()
	_counter.hide()
	var fall := create_tween().set_parallel().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	fall.tween_property(_picture, "rotation", 0.0 if Motion.reduced else 0.9, 0.5)
	fall.tween_property(self, "modulate:a", 0.0, 0.3).set_delay(0.2).set_trans(Tween.TRANS_SINE)


func _restart() -> Tween:
	if _moving:
		_moving.kill()
	_body.modulate = Color.WHITE
	_moving = create_tween().set_speed_scale(Motion.speed)
	return _moving
