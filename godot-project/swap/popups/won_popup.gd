class_name WonPopup
extends Dialog
## The stars and the score of a win. Dismissing it leads to the map.

signal next_pressed
signal retry_pressed
signal star_landed(index: int)

@onready var _stars: StarRow = %Stars
@onready var _sparks: CPUParticles2D = %Sparks


func _ready() -> void:
	super()
	%Next.pressed.connect(next_pressed.emit)
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(dismissed.emit)
	_stars.star_landed.connect(_on_star_landed)


func present(stars: int, score: int, best_before: int, has_next: bool) -> void:
	_stars.pop_in(stars, EASE_IN_SECONDS)
	%Score.count_to(score)
	%Record.visible = best_before > 0 and score > best_before
	%Best.visible = best_before > 0 and score <= best_before
	%Best.number = best_before
	if not has_next:
		%Next.hide()
		first_focus = %Map
		ButtonFeel.focus(first_focus)


func _on_star_landed(index: int) -> void:
	_sparks.position = _stars.star_center(index)
	_sparks.restart()
	Motion.bump(_stars, 1.1)
	star_landed.emit(index)
