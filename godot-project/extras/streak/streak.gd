extends Extra
## New levels that are won at the first try, one after another, put specials on the next board.

const Tally := preload("tally.gd")
const FLAME := preload("flame.svg")

## The place of the first level that has a part in it.
@export_range(1, 100, 1, "or_greater") var first_level := 6
## Each win in a row adds the next, written as in [member GameManager.starting_pieces].
@export var pieces: PackedStringArray = [".-", ".*", "@"]

@onready var _tally := Tally.new(swap.manager, save)


func _ready() -> void:
	swap.manager.attempt_ended.connect(_on_attempt_ended)
	# Deferred, as is the end of the attempt whose place this game takes.
	swap.game_opened.connect(_set_stake, CONNECT_DEFERRED)
	swap.card_opened.connect(_dress_card, CONNECT_DEFERRED)
	swap.win_opened.connect(_dress_win)
	swap.loss_opened.connect(_dress_loss)


func _counts(game: SwapGame) -> bool:
	return game.is_new and game.place >= first_level and swap.manager.saves_progress


func _on_attempt_ended(summary: Dictionary) -> void:
	var place := swap.manager.get_levels().find(summary.level) + 1
	if summary.outcome != "won" and place >= first_level and swap.manager.saves_progress:
		_tally.fail(summary.level)


func _set_stake(game: SwapGame) -> void:
	if _counts(game):
		_tally.begin()
		var count := _tally.count()
		game.stake = tr("This ends your win streak of %d.") % count if count > 0 else ""


func _dress_card(card: GoalCard, game: SwapGame) -> void:
	if not _counts(game):
		return
	var count := _tally.count()
	# With `--seed`, the game is that of the command line.
	var takes_specials := swap.manager.can_deal_again() and swap.manager.seed == Flags.NO_SEED
	if takes_specials:
		card.gifts += pieces.slice(0, count)
		var detail := tr("You start with:") if count > 0 else tr("First-try wins earn specials")
		card.notes.add_child(_note_with_pieces(count, detail))
	elif count > 0:
		var detail := "" if game.is_under_way() else tr("No extra specials in this level")
		card.notes.add_child(_note(count, detail))


func _dress_win(popup: SwapWonPopup, game: SwapGame) -> void:
	var count := _tally.count() if _counts(game) else 0
	if count > 0:
		var note := _note_with_pieces(count, tr("For your next new level:"))
		popup.notes.add_child(note)
		Motion.breathe(note.get_node("%NoteIcon"), 1.15, 1.2)


func _dress_loss(popup: SwapLostPopup, game: SwapGame) -> void:
	var count := _tally.count() if _counts(game) else 0
	if count > 0 and popup.has_rescues():
		popup.notes.add_child(_note_with_pieces(count, tr("Play on, or you lose it")))
	elif count > 0:
		popup.notes.add_child(_note(count, tr("It ends here")))


func _note(count: int, detail: String) -> ExtraNote:
	var note := ExtraNote.make(FLAME, tr("Win streak: %d") % count, detail)
	note.name = "StreakNote"
	return note


func _note_with_pieces(count: int, detail: String) -> ExtraNote:
	var note := _note(count, detail)
	var names := {
		".-": tr("Row clearer"), ".|": tr("Column clearer"), ".*": tr("Bomb"), "@": tr("Rainbow")
	}
	for index: int in pieces.size():
		var picture := Boosters.picture_of(pieces[index], swap.level.board)
		note.add_picture(picture, names.get(pieces[index], ""), index < count)
	return note
