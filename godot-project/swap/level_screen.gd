class_name LevelScreen
extends Screen
## The board under its HUD. `Boosters`, in the strip below it, is kept free for them.

## One for each chapter, in turn.
@export var backdrops: Array[Texture2D] = []

@onready var board: GameBoard = %Board
@onready var hud: Hud = %Hud


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	board.finale_started.connect(hud.show_win)


## [param place] is the level's place in the order of play, or 0 for a loose file.
func set_level(place: int, info: Dictionary) -> void:
	%Backdrop.texture = backdrops[Trail.chapter_of(maxi(place - 1, 0)) % backdrops.size()]
	%Place.number = place
	%Place.visible = place > 0
	hud.set_level(info)
