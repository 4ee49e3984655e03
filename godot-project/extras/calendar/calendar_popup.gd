extends Dialog
## A month of daily levels with their stars. Any day up to today can be played.

signal chosen(date: String)

const Days := preload("days.gd")
const DAY := preload("day_button.tscn")
const SUN := preload("sun.svg")
## That of six weeks. Fewer share it, so that the arrows stay under the finger.
const GRID_HEIGHT := 348.0
const STARS_HEIGHT := 22.0
const FADED := Color(1, 1, 1, 0.4)

var first_weekday := Time.WEEKDAY_MONDAY
var months_back := 0

var _days: Days
var _clock: Callable
var _today := 0
var _month := 0
var _note := ExtraNote.make(SUN, "", "")


func _ready() -> void:
	super()
	%Previous.pressed.connect(_turn.bind(-1))
	%Next.pressed.connect(_turn.bind(1))
	%Grid.add_sibling(_note)


## [param today] gives the day.
func present(days: Days, today: Callable) -> void:
	_days = days
	_clock = today
	var names := [tr("Sun"), tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat")]
	for column: int in Days.WEEK:
		%Weekdays.get_child(column).text = names[(first_weekday + column) % Days.WEEK]
	_go_to_today()
	# The popup may be left open past midnight.
	create_tween().set_loops().tween_callback(_watch_clock).set_delay(1.0)


func _watch_clock() -> void:
	if _clock.call() != _today:
		_go_to_today()


func _go_to_today() -> void:
	_today = _clock.call()
	var streak := _days.streak(_today)
	var title := _days.in_a_row(streak)
	var best := tr("Longest: %d") % _days.best_streak()
	_note.write("%s · %s" % [title, best], tr("You can catch up on days that you missed."))
	_show_month(Days.month_of(_today))
	var days := %Grid.get_children().filter(
		func(it: Node) -> bool: return not it.is_queued_for_deletion()
	)
	first_focus = days[_today - _first_shown()]
	ButtonFeel.focus(first_focus)


func _turn(step: int) -> void:
	_show_month(_month + step)
	first_focus = %Previous if %Next.disabled or (step < 0 and not %Previous.disabled) else %Next
	ButtonFeel.focus(first_focus)


func _show_month(month: int) -> void:
	_month = month
	var facts := {"month": _month_name(), "year": floori(month / 12.0)}
	%Month.text = tr("{month} {year}").format(facts)
	var months := _days.stars.keys().map(Days.month_of)
	months += [Days.month_of(_today), Days.month_of(_today) - months_back]
	_enable(%Previous, month > months.min())
	_enable(%Next, month < months.max())
	for old: Node in %Grid.get_children():
		Retire.control(old)
	%Grid.custom_minimum_size.y = GRID_HEIGHT
	for day: int in range(_first_shown(), Days.first_of(month + 1)):
		%Grid.add_child(_button_of(day) if day >= Days.first_of(month) else Control.new())


func _first_shown() -> int:
	var first := Days.first_of(_month)
	return first - posmod(Days.weekday_of(first) - first_weekday, Days.WEEK)


func _button_of(day: int) -> Button:
	var button: Button = DAY.instantiate()
	var stars: int = _days.stars.get(day, 0)
	var number := day - Days.first_of(_month) + 1
	var is_offered := day <= _today and _month >= Days.month_of(_today) - months_back
	button.name = "Day%d" % number
	button.accessibility_name = Days.date_of(day)
	button.accessibility_description = tr("Stars: %d") % stars
	button.get_node("Number").text = str(number)
	button.get_node("Stars").earned = stars
	button.get_node("Stars").visible = stars > 0
	button.get_node("Today").visible = day == _today
	button.theme_type_variation = &"WonDayButton" if stars > 0 else &"DayButton"
	button.pressed.connect(chosen.emit.bind(Days.date_of(day)))
	if stars > 0:
		button.get_node("Number").offset_bottom = -STARS_HEIGHT
	_enable(button, is_offered or stars > 0)
	return button


func _enable(button: Button, is_on: bool) -> void:
	button.disabled = not is_on
	button.focus_mode = FOCUS_ALL if is_on else FOCUS_NONE
	button.modulate = Color.WHITE if is_on else FADED


func _month_name() -> String:
	var names := [tr("January"), tr("February"), tr("March"), tr("April"), tr("May"), tr("June")]
	names += [tr("July"), tr("August"), tr("September"), tr("October"), tr("November")]
	return (names + [tr("December")])[_month % 12]
