extends Dialog
## A finished land's chest rattles, springs open and shows the boosters that it has given.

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


func present(land: String, boosters: Dictionary[String, int], manager: GameManager) -> void:
	%Land.text = land
	var ceremony := create_tween().set_speed_scale(Motion.speed)
	for _rattle: int in RATTLES:
		ceremony.tween_callback(Motion.wobble.bind(%Chest, 0.22))
		ceremony.tween_interval(RATTLE_SECONDS)
	ceremony.tween_callback(_open)
	for booster: String in boosters.keys().filter(manager.get_boosters().keys().has):
		var prize: Control = PRIZE.instantiate()
		prize.get_node("Icon").texture = Boosters.icon_of(booster, manager)
		prize.get_node("Count").text = "+%d" % boosters[booster]
		prize.get_node("Name").text = Boosters.name_of(booster)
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
