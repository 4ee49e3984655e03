class_name OrbSounds
extends EventSounds
## Which event of a battle or of practice makes which sound.

## Of [constant GameAudio.SCALE]. Two sounds an octave apart let a long chain keep rising.
const NOTES_PER_OCTAVE := 5


func listen(battle: OrbBattleScreen, practice: OrbPractice) -> void:
	battle.arena.sounded.connect(audio.play)
	battle.ended.connect(func(won: bool) -> void: audio.play(&"win" if won else &"lose"))
	for board: OrbBoard in [battle.board, practice.board]:
		_sound(board.orb_lifted, &"select")
		_sound(board.orbs_traded, &"orb_step")
		_sound(board.orbs_landed, &"land")
		board.combo_cleared.connect(_sound_combo.unbind(2))


func _sound_combo(number: int) -> void:
	if number <= NOTES_PER_OCTAVE:
		audio.play(&"orb_combo_low", number - 1)
	else:
		audio.play(&"orb_combo_high", number - 1 - NOTES_PER_OCTAVE)
