class_name SwapSounds
extends Node
## Which event of a level makes which sound.

const BLASTS: Dictionary[int, StringName] = {
	Piece.KIND_ROW: &"line",
	Piece.KIND_COLUMN: &"line",
	Piece.KIND_BOMB: &"bomb",
	Piece.KIND_RAINBOW: &"rainbow",
	Piece.KIND_PROPELLER: &"propeller",
}
## The others sound as `booster`.
const BOOSTERS: Dictionary[String, StringName] = {"hammer": &"hammer", "undo": &"undo"}
## A countdown is heard from here down.
const LOW_COUNTDOWN := 3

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
	_sound(board.propeller_flew, &"propeller")
	_sound(board.acorns_collected, &"acorn")
	_sound(board.portal_crossed, &"portal")
	_sound(board.conveyors_moved, &"conveyor")
	_sound(board.moss_spread, &"moss")
	_sound(screen.boosters.chosen, &"select")
	_sound(screen.boosters.refused, &"rejected")
	_sound(screen.hud.goal_met, &"goal")
	_sound(screen.hud.moves_running_out, &"few_moves")
	_sound(screen.hud.time_running_out, &"tick")
	_sound(manager.level_won, &"win")
	_sound(manager.level_lost, &"lose")
	board.round_scored.connect(_on_round_scored)
	board.special_fired.connect(_on_special_fired)
	board.blockers_hit.connect(_on_blockers_hit)
	board.countdown_ticked.connect(_on_countdown_ticked)
	board.booster_used.connect(_on_booster_used)


func _sound(event: Signal, sound: StringName) -> void:
	event.connect(func(..._arguments: Array) -> void: audio.play(sound))


func _on_round_scored(round_number: int, _points: int) -> void:
	audio.play(&"match", round_number - 1)
	if round_number > 1:
		audio.play(&"praise")


func _on_special_fired(_cell: Vector2i, kind: int, _cells: Array) -> void:
	audio.play(BLASTS[kind])


func _on_blockers_hit(blocker: String, _cells: Array) -> void:
	audio.play(blocker)


func _on_countdown_ticked(lowest: int) -> void:
	if lowest <= LOW_COUNTDOWN:
		audio.play(&"countdown")


func _on_booster_used(booster: String) -> void:
	audio.play(BOOSTERS.get(booster, &"booster"))
