class_name BlockSounds
extends EventSounds
## Which event of a game makes which sound.


func listen(screen: BlocksScreen) -> void:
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


func _on_scored(clear: Dictionary) -> void:
	if clear.rows > 0:
		audio.play(&"block_rows", clear.combo)
	if clear.spin:
		audio.play(&"block_spin")
	if clear.all_clear:
		audio.play(&"rainbow")
	elif clear.rows == 4:
		audio.play(&"praise")
