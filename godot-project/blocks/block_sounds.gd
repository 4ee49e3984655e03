class_name BlockSounds
extends Node
## Which event of a game makes which sound.

var _audio: GameAudio


func listen(screen: BlocksScreen, audio: GameAudio) -> void:
	_audio = audio
	var well := screen.well
	_sound(well.countdown_started, &"countdown")
	_sound(well.countdown_ended, &"block_go")
	_sound(well.piece_shifted, &"block_shift")
	_sound(well.piece_turned, &"block_turn")
	_sound(well.piece_held, &"block_hold")
	_sound(well.piece_dropped, &"block_drop")
	_sound(well.piece_locked, &"block_lock")
	_sound(well.level_reached, &"block_level")
	_sound(screen.hud.time_running_out, &"tick")
	well.scored.connect(_on_scored)
	well.game_ended.connect(func(won: bool) -> void: audio.play(&"win" if won else &"lose"))


func _sound(event: Signal, sound: StringName) -> void:
	event.connect(func(..._arguments: Array) -> void: _audio.play(sound))


func _on_scored(clear: Dictionary) -> void:
	if clear.rows > 0:
		_audio.play(&"block_rows", clear.combo)
	if clear.spin:
		_audio.play(&"block_spin")
	if clear.all_clear:
		_audio.play(&"rainbow")
	elif clear.rows == 4:
		_audio.play(&"praise")
