extends Dialog
## A finished land's chest rattles, springs open and shows its boosters, which the player has by then.

signal burst_open

const OPEN := preload("art/chest_open.svg")
const PRIZE := preload("chest_prize.tscn")
const RAYS := preload("res://ui/rays.gd")
const RATTLES := 2
const RATTLE_SECONDS := 0.35
const PRIZE_SECONDS := 0.16


func _ready() -> void:
	super()
	%Collect.pressed.connect(dismissed.emit)


## [param own_icons] are those of [member GameManager.own_boosters].
func present(land: String, boosters: Dictionary[String, int], own_icons: Dictionary) -> void:
	%Land.text = land
	var ceremony := create_tween().set_speed_scale(Motion.speed)
	for _rattle: int in RATTLES:
		ceremony.tween_callback(Motion.wobble.bind(%Chest, 0.22))
		ceremony.tween_interval(RATTLE_SECONDS)
	ceremony.tween_callback(_open)
	for booster: String in boosters:
		var prize: Control = PRIZE.instantiate()
		prize.get_node("Icon").texture = BoardBoosters.ICONS.get(booster, own_icons.get(booster))
		prize.get_node("Count").text = "+%d" % boosters[booster]
		prize.get_node("Name").text = Boosters.NAMES.get(booster, booster.capitalize())
		prize.modulate.a = 0.0
		%Prizes.add_child(prize)
		ceremony.tween_callback(Motion.bump.bind(prize.get_node("Icon"), 1.7))
		ceremony.tween_property(prize, "modulate:a", 1.0, PRIZE_SECONDS)


func _open() -> void:
	%Chest.texture = OPEN
	%Glory.add_child(RAYS.new())
	Motion.bump(%Chest, 1.35)
	%Confetti.burst()
	burst_open.emit()
