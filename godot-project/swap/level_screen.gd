class_name LevelScreen
extends Screen
## The board between its HUD and the boosters.

## One for each chapter, in turn.
@export var backdrops: Array[Texture2D] = []

var _game: SwapGame

@onready var board: GameBoard = %Board
@onready var hud: Hud = %Hud
@onready var boosters: BoosterBar = %Boosters


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	%Prompt.visibility_changed.connect(func() -> void: %Strip.visible = not %Prompt.visible)
	board.finale_started.connect(hud.show_win)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _game:
		_name_kind()


func set_game(game: SwapGame) -> void:
	%Backdrop.texture = backdrops[Trail.chapter_of(maxi(game.place - 1, 0)) % backdrops.size()]
	%Place.number = game.place
	%Place.visible = game.place > 0
	_game = game
	_name_kind()
	hud.set_game(game)


func _name_kind() -> void:
	%Kind.text = _game.kind_name()
	%Kind.visible = %Kind.text != ""
