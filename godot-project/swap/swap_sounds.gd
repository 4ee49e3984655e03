class_name SwapSounds
extends EventSounds
## Which event of a level makes which sound.

@export var manager: GameManager
@export var screen: LevelScreen


func _ready() -> void:
	screen.board.sound_cued.connect(audio.play)
	_sound(screen.boosters.chosen, &"select")
	_sound(screen.boosters.refused, &"rejected")
	_sound(screen.flights.arrived, &"collect")
	_sound(screen.hud.goal_met, &"goal")
	_sound(screen.hud.moves_running_out, &"few_moves")
	_sound(screen.hud.time_running_out, &"tick")
	_sound(manager.level_won, &"win")
	_sound(manager.level_lost, &"lose")
