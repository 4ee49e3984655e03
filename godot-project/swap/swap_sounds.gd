class_name SwapSounds
extends Node
## Which event of a level makes which sound.

const BLASTS: Dictionary[int, StringName] = {
	Piece.KIND_ROW: &"line",
	Piece.KIND_COLUMN: &"line",
	Piece.KIND_BOMB: &"bomb",
	Piece.KIND_RAINBOW: &"rainbow",
}

@export var audio: GameAudio
@export var manager: GameManager
@export var screen: LevelScreen


func _ready() -> void:
	var board := screen.board
	_sound(board.piece_selected, &"select")
	_sound(board.swapped, &"swap")
	_sound(board.swap_rejected, &"rejected")
	_sound(board.special_created, &"special_created")
	_sound(board.pair_fired, &"pair")
	_sound(board.pieces_landed, &"land")
	_sound(board.shuffle_started, &"shuffle")
	_sound(board.finale_started, &"bonus")
	_sound(screen.hud.goal_met, &"goal")
	_sound(screen.hud.moves_running_out, &"few_moves")
	_sound(screen.hud.time_running_out, &"tick")
	_sound(manager.level_won, &"win")
	_sound(manager.level_lost, &"lose")
	board.round_scored.connect(_on_round_scored)
	board.special_fired.connect(_on_special_fired)


func _sound(event: Signal, sound: StringName) -> void:
	event.connect(func(..._arguments: Array) -> void: audio.play(sound))


func _on_round_scored(round_number: int, _points: int) -> void:
	audio.play(&"match", round_number - 1)
	if round_number > 1:
		audio.play(&"praise")


func _on_special_fired(_cell: Vector2i, kind: int, _cells: Array) -> void:
	audio.play(BLASTS[kind])
