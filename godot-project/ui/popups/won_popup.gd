class_name WonPopup
extends Dialog
## The stars and the score of a win. Dismissing it leads to the map.

signal next_pressed
signal retry_pressed
signal star_landed(index: int)

const SMALL_BUTTON_FONT_SIZE := 23

var _score := 0
var _dropping: Tween

@onready var _stars: StarRow = %Stars
@onready var _sparks: CPUParticles2D = %Sparks


func _ready() -> void:
	super()
	%Next.pressed.connect(next_pressed.emit)
	%Retry.pressed.connect(retry_pressed.emit)
	%Map.pressed.connect(dismissed.emit)
	_stars.star_landed.connect(_on_star_landed)


## A tap ends the count, unless it comes so soon that it was meant for the board.
func _input(event: InputEvent) -> void:
	super(event)
	var is_tap := event is InputEventMouseButton and event.is_pressed()
	var is_ready := mouse_behavior_recursive != MOUSE_BEHAVIOR_DISABLED
	if is_tap and is_ready and _dropping:
		if _dropping.is_running():
			_dropping.custom_step(INF)
		%Score.jump_to(_score)


func present(stars: int, score: int, has_next: bool) -> void:
	_count(stars, score)
	%Confetti.burst()
	if not has_next:
		_replace_next(%Map)


func _count(stars: int, score: int) -> void:
	_score = score
	_dropping = _stars.pop_in(stars, EASE_IN_SECONDS)
	%Score.count_to(score)


func _replace_next(button: Button) -> void:
	%Next.hide()
	first_focus = button
	button.theme_type_variation = &"PrimaryButton"
	button.add_theme_font_size_override(&"font_size", SMALL_BUTTON_FONT_SIZE)
	ButtonFeel.focus(button)


func _on_star_landed(index: int) -> void:
	_sparks.position = _stars.star_center(index)
	if not Motion.reduced:
		_sparks.restart()
	Motion.bump(_stars, 1.1)
	star_landed.emit(index)
