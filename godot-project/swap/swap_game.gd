class_name SwapGame
extends RefCounted
## What the screens say about a game, as it stood when it was started or resumed.

enum Kind { CAMPAIGN, FILE, DAILY, ENDLESS, MINUTE, REPLAY }

const CHALLENGES: Dictionary[String, Kind] = {"endless": Kind.ENDLESS, "minute": Kind.MINUTE}

var kind := Kind.FILE
## In the order of play; 0 outside the campaign.
var place := 0
## From 0.
var chapter := 0
var date := ""
## As [method GameBoard.get_level_info] gives it.
var info: Dictionary
var goals: Array
var moves_left: int
var seconds_left: int
var score: int
var best_score := 0
## Whether the level after it was still locked.
var unlocks_next := false
## Whether it is of the campaign, and its level has never been won.
var is_new := false
## What an [Extra] would take away if it were given up, as a translated sentence.
var stake := ""

var _has_begun: bool
var _is_for_score: bool


func _init(manager: GameManager, is_replay: bool) -> void:
	var board := manager.board
	info = board.get_level_info()
	goals = board.get_goals()
	moves_left = board.get_moves_left()
	seconds_left = board.get_seconds_left()
	score = board.get_score()
	_has_begun = GameRules.has_begun(board)
	_is_for_score = GameRules.is_for_score(manager.challenge)
	if is_replay:
		kind = Kind.REPLAY
	elif manager.challenge:
		kind = CHALLENGES.get(manager.challenge, Kind.DAILY)
		date = manager.challenge if kind == Kind.DAILY else ""
		best_score = manager.get_challenge_record(manager.challenge).best_score
	# A draft is played like a loose file.
	elif manager.level in manager.get_levels():
		kind = Kind.CAMPAIGN
		var levels := manager.get_levels()
		place = levels.find(manager.level) + 1
		chapter = Chapter.of_level(place - 1, manager.get_chapters())
		unlocks_next = place < levels.size() and not manager.is_unlocked(levels[place])
		best_score = manager.get_best_score(manager.level)
		is_new = manager.get_stars(manager.level) == 0


## False until something has been done or time has passed, even in a game that comes from the save.
func is_under_way() -> bool:
	return _has_begun or seconds_left != info.seconds


func is_for_score() -> bool:
	return _is_for_score


## Empty for a level.
func kind_name() -> String:
	var names := {
		Kind.DAILY: tr("Daily"),
		Kind.ENDLESS: tr("Endless"),
		Kind.MINUTE: tr("60 seconds"),
		Kind.REPLAY: tr("Replay"),
	}
	return names.get(kind, "")


func title() -> String:
	if kind == Kind.CAMPAIGN:
		return tr("Level %d") % place
	return tr("Custom level") if kind == Kind.FILE else kind_name()
