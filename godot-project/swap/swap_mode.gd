class_name SwapMode
extends Node
## The way through swap mode: map, goal card, level, and the popup that ends it.

## The player went back from the map.
signal left
signal settings_requested

const GOAL_CARD := preload("popups/goal_card.tscn")
const PAUSE_POPUP := preload("popups/pause_popup.tscn")
const WON_POPUP := preload("popups/won_popup.tscn")
const LOST_POPUP := preload("popups/lost_popup.tscn")
const LEVEL_ERROR_POPUP := preload("popups/level_error_popup.tscn")

@export var manager: GameManager
@export var screens: ScreenStack
@export var popups: PopupStack
@export var map: LevelMap
@export var level: LevelScreen
@export var audio: GameAudio

var _best_before := 0


func _ready() -> void:
	map.back_pressed.connect(left.emit)
	map.settings_pressed.connect(settings_requested.emit)
	map.level_chosen.connect(play)
	level.back_pressed.connect(_pause)
	manager.score_changed.connect(level.hud.show_score)
	manager.combo_changed.connect(level.hud.show_combo)
	manager.moves_changed.connect(level.hud.show_moves)
	manager.time_changed.connect(level.hud.show_seconds)
	manager.goals_changed.connect(level.hud.show_goals)
	manager.level_won.connect(_on_won)
	manager.level_lost.connect(_on_lost)


func show_map() -> void:
	popups.close_all()
	manager.stop()
	map.show_progress(manager)
	screens.switch_to(map)
	audio.play_music(&"menu")


func play(number: int) -> void:
	_begin(manager.start_level(number))


func play_file(path: String) -> void:
	_begin(manager.start_file(path))


## Pauses a timed level that is running; one with moves can wait as it is.
func stop_the_clock() -> void:
	if screens.current != level or popups.top():
		return
	if level.board.get_seconds_left() >= 0 and level.board.get_status() == "playing":
		_pause()


func _begin(started: Error) -> void:
	if started != OK:
		_refuse(manager.get_level_error())
		return
	var info := level.board.get_level_info()
	var place := manager.get_levels().find(manager.level) + 1
	_best_before = manager.get_best_score(manager.level) if place > 0 else 0
	manager.paused = true
	popups.close_all()
	level.set_level(place, info)
	screens.switch_to(level)
	audio.play_music(&"swap")
	var card := popups.open(GOAL_CARD) as GoalCard
	card.present(place, info, _best_before)
	card.start_pressed.connect(_resume)
	card.dismissed.connect(show_map)


func _refuse(problems: String) -> void:
	show_map()
	var popup := popups.open(LEVEL_ERROR_POPUP) as LevelErrorPopup
	popup.present(problems)
	popup.dismissed.connect(popups.close_top)


func _pause() -> void:
	manager.paused = true
	var popup := popups.open(PAUSE_POPUP) as PausePopup
	popup.dismissed.connect(_resume)
	popup.retry_pressed.connect(_retry)
	popup.settings_pressed.connect(settings_requested.emit)
	popup.map_pressed.connect(show_map)


func _resume() -> void:
	popups.close_all()
	manager.paused = false


func _retry() -> void:
	_begin(manager.restart())


func _on_won(stars: int, score: int) -> void:
	popups.close_all()
	var popup := popups.open(WON_POPUP) as WonPopup
	popup.present(stars, score, _best_before, manager.has_next_level())
	popup.star_landed.connect(func(index: int) -> void: audio.play(&"star", index))
	popup.next_pressed.connect(func() -> void: _begin(manager.next_level()))
	popup.retry_pressed.connect(_retry)
	popup.dismissed.connect(show_map)


func _on_lost(reason: String) -> void:
	popups.close_all()
	var popup := popups.open(LOST_POPUP) as LostPopup
	popup.present(reason, level.board.get_goals(), level.board.get_score())
	popup.retry_pressed.connect(_retry)
	popup.dismissed.connect(show_map)
