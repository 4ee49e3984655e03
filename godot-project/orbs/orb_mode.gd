class_name OrbMode
extends SideMode
## The way through orb mode: ladder, stage card, battle and the popup that ends it; and practice.

const STAGE_CARD := preload("battle/stage_card.tscn")
const PAUSE_POPUP := preload("res://ui/popups/pause_popup.tscn")
const WON_POPUP := preload("res://ui/popups/won_popup.tscn")
const LOST_POPUP := preload("res://ui/popups/lost_popup.tscn")
const LEVEL_ERROR_POPUP := preload("res://ui/popups/level_error_popup.tscn")
const BOARD_POPUP := preload("practice/board_popup.tscn")

@export var ladder: OrbLadder
@export var battle_screen: OrbBattleScreen
@export var practice: OrbPractice

var battle := OrbBattle.new()
## The stage being played; 0 for a loose file.
var stage := 0

var _path := ""

@onready var progress := OrbProgress.new(save)


func _ready() -> void:
	title_button.get_node("Emblem").texture = OrbArt.of(OrbBoard.ORB_FIRE)
	ladder.back_pressed.connect(left.emit)
	ladder.settings_pressed.connect(settings_requested.emit)
	ladder.stage_chosen.connect(play)
	ladder.practice_pressed.connect(_show_practice)
	ladder.drag_seconds_chosen.connect(_set_drag_seconds)
	battle_screen.back_pressed.connect(_pause)
	battle_screen.turn_decided.connect(_keep_turn)
	battle_screen.ended.connect(_on_ended)
	practice.back_pressed.connect(open)
	practice.edit_pressed.connect(_edit_board)
	practice.board_changed.connect(func(text: String) -> void: progress.practice_board = text)
	var sounds := OrbSounds.new()
	sounds.audio = audio
	sounds.listen(battle_screen, practice)
	add_child(sounds)


func launch(flags: Flags) -> void:
	if flags.level_file:
		play_file(platform.resolve_path(flags.level_file))
	else:
		play(flags.level_number if flags.level_number else progress.current())


func level_count() -> int:
	return progress.count()


func new_autoplay() -> AutoplayDriver:
	return OrbAutoplay.new(self)


func help_page() -> Array:
	return [
		["orb0 orb0 orb0", tr("Combos"), tr("Drag one orb as far as you like. Each run strikes.")],
		[
			"orb0 > orb3 > orb4",
			tr("Elements"),
			tr("Fire beats wood, wood beats water, water beats fire.")
		],
		["orb2 + orb5", tr("Light and dark"), tr("Each does double damage to the other.")],
		["orb1 orb1 orb1", tr("Hearts"), tr("They heal you.")],
		[
			"orb4 orb4 orb4 orb4 orb4",
			tr("Five or more"),
			tr("A combo this large hits every enemy.")
		],
	]


func apply_motion() -> void:
	for board: OrbBoard in [battle_screen.board, practice.board]:
		board.animation_speed = Motion.speed
		board.reduced_motion = Motion.reduced


func open() -> void:
	unfinished.forget()
	ladder.show_progress(progress)
	_show(ladder, &"menu")


func play(number: int) -> void:
	_begin(number, progress.path_of(number))


func play_file(path: String) -> void:
	_begin(0, path)


func suspend() -> void:
	battle_screen.board.drop_orb()
	practice.board.drop_orb()


func _begin(number: int, path: String, has_card := true) -> void:
	if battle.start_from_file(path) != OK:
		open()
		_open_refusal(LEVEL_ERROR_POPUP, battle.get_stage_error())
		return
	unfinished.forget()
	battle.deal(battle_screen.board, _next_seed())
	_show_battle(number, path)
	if has_card:
		(_open_card(STAGE_CARD, open) as OrbStageCard).present(number, battle.get_stage_info())
	else:
		_resume()


func _go_on(game_name: String, text: String) -> bool:
	var is_restored := battle.restore_snapshot(text, battle_screen.board) == OK
	if not is_restored or battle.get_status() != "playing":
		return false
	_show_battle(game_name.to_int(), progress.path_of(game_name.to_int()))
	_pause()
	return true


func _show_battle(number: int, path: String) -> void:
	stage = number
	_path = path
	battle_screen.board.drag_seconds = progress.drag_seconds
	battle_screen.begin(battle, number)
	battle_screen.teaches = number == 1 and not progress.is_won(1) and battle.get_turns() == 0
	_show(battle_screen, &"orbs")


func _pause() -> void:
	battle_screen.paused = true
	_open_pause(PAUSE_POPUP, open).offer_replay(false)


func _resume() -> void:
	popups.close_all()
	battle_screen.paused = false


func _retry() -> void:
	_begin(stage, _path)


## A turn is saved as the orb drops, before any of it is shown.
func _keep_turn() -> void:
	if stage > 0 and battle.get_status() == "playing":
		unfinished.keep(str(stage), battle.get_snapshot())
	elif stage > 0:
		progress.record(stage, battle.get_stars())
		unfinished.forget()


func _on_ended(won: bool) -> void:
	if won:
		var popup := popups.open(WON_POPUP) as WonPopup
		popup.present(battle.get_stars(), battle.get_score(), progress.has_next(stage))
		popup.star_landed.connect(func(index: int) -> void: audio.play(&"star", index))
		popup.next_pressed.connect(play.bind(stage + 1))
		popup.retry_pressed.connect(_retry)
		popup.dismissed.connect(open)
	else:
		var popup := popups.open(LOST_POPUP) as LostPopup
		popup.present(tr("Defeated"), battle.get_score())
		popup.retry_pressed.connect(func() -> void: _begin(stage, _path, false))
		popup.dismissed.connect(open)


func _show_practice() -> void:
	practice.drag_seconds = progress.drag_seconds
	practice.set_puzzle(
		progress.practice_board, progress.practice_run(), progress.practice_grouping()
	)
	_show(practice, &"orbs")


func _edit_board() -> void:
	var popup := popups.open_over(BOARD_POPUP) as BoardPopup
	popup.present(practice.text, practice.board)
	popup.accepted.connect(practice.set_puzzle)
	popup.accepted.connect(_keep_practice_rules.unbind(3))
	popup.accepted.connect(popups.close_top.unbind(3))


func _keep_practice_rules() -> void:
	progress.keep_practice_rules(practice.board.min_run, practice.board.grouping)


func _set_drag_seconds(seconds: int) -> void:
	progress.drag_seconds = seconds
