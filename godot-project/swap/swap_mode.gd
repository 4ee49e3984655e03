class_name SwapMode
extends GameMode
## The way through swap mode: map, goal card, level, and the popup that ends it.

signal replay_offered(text: String)
## A saved game could not be opened.
signal game_dropped(detail: String)
## The game on the screen has given way to what another copy of the program made of it.
signal game_caught_up
## This and the next five let an [Extra] add to what has just been filled in.
signal map_opened
signal game_opened(game: SwapGame)
signal card_opened(card: GoalCard, game: SwapGame)
signal win_opened(popup: SwapWonPopup, game: SwapGame)
signal loss_opened(popup: SwapLostPopup, game: SwapGame)
signal challenges_opened(popup: ChallengesPopup)

const CHALLENGES_POPUP := preload("res://menus/challenges/challenges_popup.tscn")
const GOAL_CARD := preload("popups/goal_card.tscn")
const PAUSE_POPUP := preload("res://ui/popups/pause_popup.tscn")
const WON_POPUP := preload("popups/swap_won_popup.tscn")
const LOST_POPUP := preload("popups/swap_lost_popup.tscn")
const REPLAY_OVER_POPUP := preload("popups/replay_over_popup.tscn")
const LEVEL_ERROR_POPUP := preload("res://ui/popups/level_error_popup.tscn")

@export var manager: GameManager
@export var map: LevelMap
@export var level: LevelScreen

var platform: Platform

var _game: SwapGame


func _ready() -> void:
	map.back_pressed.connect(left.emit)
	map.settings_pressed.connect(settings_requested.emit)
	map.challenges_pressed.connect(_offer_challenges)
	map.level_chosen.connect(play)
	map.level_unlocked.connect(audio.play.bind(&"goal"))
	level.back_pressed.connect(_go_back)
	level.glints.shown.connect(audio.play.bind(&"goal"))
	level.boosters.follow(manager)
	level.board.settled.connect(_on_settled)
	manager.combo_changed.connect(level.hud.show_combo)
	manager.goals_changed.connect(level.flights.show_goals)
	manager.level_won.connect(_on_won)
	manager.level_lost.connect(_on_lost)
	manager.game_overtaken.connect(_catch_up)


func show_map() -> void:
	_leave_for_map()
	audio.play_music(&"menu")


## Goes on with the level if it was left unfinished.
func play(number: int) -> void:
	if not _go_on(str(number)):
		play_anew(number)


func play_anew(number: int) -> void:
	_begin(manager.start_level(number))


func play_file(path: String) -> void:
	_begin(manager.start_file(path))


func watch(path: String) -> void:
	_begin(manager.watch_replay(path), true)


## Starts the last game's level again from this seed, with these specials on its board.
func try_deal_again(deal_seed: int, pieces: PackedStringArray) -> void:
	var usual_seed := manager.seed
	manager.seed = deal_seed
	_try_again()
	manager.seed = usual_seed
	_deal(pieces, {})


## Returns whether a game was on the screen when the program last ended.
func return_to_game() -> bool:
	return _go_on(manager.get_interrupted_game())


## Pauses a timed level that is running; one with moves can wait as it is.
func stop_the_clock() -> void:
	if screens.current != level or popups.top():
		return
	if level.board.get_seconds_left() >= 0 and level.board.get_status() == "playing":
		_pause()


func _leave_for_map() -> void:
	popups.close_all()
	manager.stop()
	map.show_progress(manager)
	screens.switch_to(map)
	map_opened.emit()


func _offer_challenges() -> void:
	var popup := popups.open_over(CHALLENGES_POPUP) as ChallengesPopup
	popup.present(manager, platform.today)
	popup.chosen.connect(_play_challenge)
	challenges_opened.emit(popup)


func _play_challenge(challenge: String) -> void:
	if not _go_on(challenge):
		_begin(manager.start_challenge(challenge))


func _go_on(saved_game: String) -> bool:
	var resumed := manager.resume(saved_game)
	if resumed == OK:
		_show_level(false)
		# A lost game goes straight on to its popup.
		if level.board.get_status() == "playing":
			_show_goal_card()
	elif resumed != ERR_DOES_NOT_EXIST:
		game_dropped.emit(manager.get_level_error())
	return resumed == OK


func _catch_up(saved_game: String) -> void:
	if manager.challenge == saved_game or str(manager.level) == saved_game:
		if _go_on(saved_game):
			game_caught_up.emit()


func _begin(started: Error, is_replay := false, has_card := true) -> void:
	if started != OK:
		_refuse(manager.get_level_error())
		return
	_show_level(is_replay)
	if has_card and not is_replay:
		_show_goal_card()


func _show_level(is_replay: bool) -> void:
	_game = SwapGame.new(manager, is_replay)
	level.set_game(_game)
	level.teaches = not is_replay and manager.get_stars(manager.level) == 0
	_show(level, &"swap")
	game_opened.emit(_game)


func _show_goal_card() -> void:
	manager.paused = true
	var card := _open_card(GOAL_CARD, show_map) as GoalCard
	card.present(_game)
	if not _game.is_under_way():
		card.teach(Lessons.new(manager.save_manager).of(_game))
	card.restart_pressed.connect(_give_up.bind(_retry))
	card.start_pressed.connect(_deal_from.bind(card))
	card_opened.emit(card, _game)


func _deal_from(card: GoalCard) -> void:
	_deal(manager.starting_pieces + card.gifts, card.picks)


## [param picks] are further pieces, by the booster that each costs.
func _deal(gifts: PackedStringArray, picks: Dictionary[String, String]) -> void:
	var before := level.board.board_text()
	var all := gifts + PackedStringArray(picks.values())
	# Another copy of the game may have spent what was picked.
	if manager.deal_again(all, picks.keys()) or manager.deal_again(gifts, []):
		level.glints.mark_new_specials(before)


func _refuse(problems: String) -> void:
	show_map()
	_open_refusal(LEVEL_ERROR_POPUP, problems)


func _go_back() -> void:
	if not level.boosters.put_away():
		_pause()


func _pause() -> void:
	level.boosters.put_away()
	level.hide_hand()
	manager.paused = true
	manager.checkpoint()
	var popup := _open_pause(PAUSE_POPUP, show_map)
	popup.offer_replay(not _is_watching())
	popup.save_replay_pressed.connect(_offer_replay)


func _resume() -> void:
	popups.close_all()
	manager.paused = false
	level.teach()


func _retry() -> void:
	_begin(manager.restart(), _is_watching())


## A player who has just lost knows the goals.
func _try_again() -> void:
	_begin(manager.restart(), false, false)


func _try_again_from(loss: SwapLostPopup) -> void:
	_try_again()
	if loss.picks:
		_deal(manager.starting_pieces, loss.picks)


func _give_up(end: Callable) -> void:
	if _game and _game.stake and GameRules.has_begun(level.board):
		var question := popups.open_over(GIVE_UP_POPUP) as QuestionPopup
		question.warn(_game.stake)
		question.confirmed.connect(end)
	else:
		super(end)


func _has_long_run() -> bool:
	return _game.kind == SwapGame.Kind.ENDLESS and level.board.get_score() > 0


func _rescue(booster: String) -> void:
	if manager.use_booster(booster):
		popups.close_all()


func _offer_replay() -> void:
	replay_offered.emit(level.board.get_replay())


func _is_watching() -> bool:
	return _game != null and _game.kind == SwapGame.Kind.REPLAY


func _on_won(stars: int, score: int) -> void:
	if _is_watching():
		return
	popups.close_all()
	Lessons.new(manager.save_manager).note_win(_game)
	var popup := popups.open(WON_POPUP) as SwapWonPopup
	popup.present_game(_game, stars, score, manager.has_next_level())
	popup.show_rewards(manager)
	popup.star_landed.connect(func(index: int) -> void: audio.play(&"star", index))
	popup.next_pressed.connect(_play_next)
	popup.retry_pressed.connect(_retry)
	popup.save_replay_pressed.connect(_offer_replay)
	popup.dismissed.connect(_show_map_after_win)
	win_opened.emit(popup, _game)


func _play_next() -> void:
	var play_it := play.bind(manager.get_levels()[_game.place])
	if _shows_the_way_on():
		# The level's music plays on, as the map is only passed through.
		_leave_for_map()
		map.walk_to(_game.place, play_it)
	else:
		play_it.call()


func _show_map_after_win() -> void:
	show_map()
	if _shows_the_way_on():
		map.walk_to(_game.place)


func _shows_the_way_on() -> bool:
	return _game.unlocks_next and not Motion.reduced


func _on_lost(reason: String) -> void:
	if _is_watching():
		return
	popups.close_all()
	var popup := popups.open(LOST_POPUP) as SwapLostPopup
	popup.present_game(reason, level.board.get_goals(), level.board.get_score())
	popup.offer_rescues(manager)
	popup.rescue_pressed.connect(_rescue)
	popup.retry_pressed.connect(_try_again_from.bind(popup))
	popup.save_replay_pressed.connect(_offer_replay)
	popup.dismissed.connect(show_map)
	loss_opened.emit(popup, _game)


func _on_settled() -> void:
	if _is_watching():
		var popup := popups.open(REPLAY_OVER_POPUP) as ReplayOverPopup
		popup.present(level.board.get_status(), level.board.get_score() + level.board.get_bonus())
		popup.again_pressed.connect(_retry)
		popup.dismissed.connect(show_map)
