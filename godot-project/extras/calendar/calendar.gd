extends Extra
## A calendar of the daily levels, and the streak of days won. It saves nothing of its own.

const Days := preload("days.gd")
const CalendarPopup := preload("calendar_popup.gd")
const POPUP := preload("calendar_popup.tscn")
const BUTTON := preload("calendar_button.tscn")
const SUN := preload("sun.svg")

## How many months before this one can be played. Earlier ones are shown if they have a win.
@export_range(0, 120) var months_back := 12
## The languages whose weeks begin on Sunday. Those of all others begin on Monday.
@export var sunday_first: PackedStringArray = ["en", "ja", "pt_BR"]


func _ready() -> void:
	swap.challenges_opened.connect(_add_button)
	swap.win_opened.connect(_dress_win)


func _add_button(challenges: ChallengesPopup) -> void:
	var button: Button = BUTTON.instantiate()
	button.pressed.connect(_open.bind(challenges))
	challenges.daily_slot.add_child(button)
	var show_streak := _show_streak.bind(button, Days.new(save))
	show_streak.call()
	# The popup may be left open past midnight.
	button.create_tween().set_loops().tween_callback(show_streak).set_delay(1.0)


func _show_streak(button: Button, days: Days) -> void:
	var streak := days.streak(_today())
	button.text = tr("Calendar")
	if streak > 0:
		button.text += " · " + days.in_a_row(streak)


func _open(challenges: ChallengesPopup) -> void:
	var popup := swap.popups.open_over(POPUP) as CalendarPopup
	var locale := TranslationServer.get_locale()
	var is_sunday_first := locale in sunday_first or locale.get_slice("_", 0) in sunday_first
	popup.first_weekday = Time.WEEKDAY_SUNDAY if is_sunday_first else Time.WEEKDAY_MONDAY
	popup.months_back = months_back
	popup.present(Days.new(save), _today)
	popup.chosen.connect(challenges.chosen.emit)


func _dress_win(popup: SwapWonPopup, game: SwapGame) -> void:
	var days := Days.new(save) if game.kind == SwapGame.Kind.DAILY else null
	var streak := days.streak(_today()) if days else 0
	if streak > 0:
		var title := days.in_a_row(streak)
		var note := ExtraNote.make(SUN, title, tr("Longest: %d") % days.best_streak())
		note.name = "DailyNote"
		popup.notes.add_child(note)


func _today() -> int:
	return Days.day_of(swap.platform.today())
