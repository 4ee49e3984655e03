class_name GoalCard
extends LevelCard
## What a level asks for, or still asks for, shown before it starts or goes on.

signal restart_pressed

## With lessons, the card is wider, and leaves this much of the screen's height free.
const WIDTH_WITH_LESSONS := 500.0
const SPARE_HEIGHT := 8.0
const WIDTH_WITH_NOTES := 460.0
## On a screen lower than this, a card with several additions draws itself together.
const ROOMY_HEIGHT := 860.0
const TIGHT_GAP := 10
const TIGHT_GAP_WITH_LESSONS := 6
const TIGHT_ICON_SIZE := 56.0
const TIGHT_START_SIZE := Vector2(170, 64)

## Specials that the game starts with for nothing, as in [member GameManager.starting_pieces].
var gifts: PackedStringArray = []
## Those that the player has chosen, by the booster that each costs.
var picks: Dictionary[String, String] = {}

var _goals: Array = []

## For [ExtraNote]s.
@onready var notes: ExtraSlot = %Notes
## For what the player may choose before the start.
@onready var choices: ExtraSlot = %Choices
@onready var _start: Button = %Start


func _ready() -> void:
	super()
	_start.reparent(%Actions, false)
	for slot: ExtraSlot in [notes, choices]:
		slot.child_entered_tree.connect(_make_room.unbind(1), CONNECT_DEFERRED)
	resized.connect(_make_room, CONNECT_DEFERRED)
	%Restart.pressed.connect(restart_pressed.emit)
	for changed: Signal in [resized, $Card.minimum_size_changed, %Lessons.minimum_size_changed]:
		changed.connect(_fit_lessons, CONNECT_DEFERRED)


func present(game: SwapGame) -> void:
	_introduce(game.title(), game.date if game.date else game.info.name, _tip(game))
	%Task.text = _task(game.goals)
	_goals = game.goals
	%Goals.set_goals(game.goals)
	%Goals.visible = not game.goals.is_empty()
	%Limit.text = _limit(game)
	%Best.number = game.best_score
	%Best.visible = game.best_score > 0
	%Start.text = tr("Continue") if game.is_under_way() else tr("Start")
	%Restart.visible = game.is_under_way()


## Pictures and explains these entries of [HelpPages].
func teach(lessons: Array) -> void:
	for lesson: Array in lessons:
		%Lessons.add_child(HelpRow.compact(lesson))
		%Scroll.show()
		$Card.custom_minimum_size.x = WIDTH_WITH_LESSONS


func _make_room() -> void:
	var additions := notes.get_child_count() + choices.get_child_count()
	if additions == 0:
		return
	$Card.custom_minimum_size.x = maxf($Card.custom_minimum_size.x, WIDTH_WITH_NOTES)
	var is_crowded: bool = additions > 1 or %Scroll.visible
	if is_crowded and %Actions.vertical and get_parent_area_size().y < ROOMY_HEIGHT:
		_draw_together()
	if not %Actions.vertical and notes.vertical:
		_pair_notes()


## Puts things side by side that otherwise have a row each.
func _draw_together() -> void:
	var gap := TIGHT_GAP_WITH_LESSONS if %Scroll.visible else TIGHT_GAP
	$Card.custom_minimum_size.x = WIDTH_WITH_LESSONS
	$Card/Inset/Panel/Body.add_theme_constant_override(&"separation", gap)
	%Task.text += " " + %Limit.text
	%Limit.hide()
	%Goals.icon_size = TIGHT_ICON_SIZE
	%Goals.set_goals(_goals)
	%Actions.vertical = false
	_start.custom_minimum_size = TIGHT_START_SIZE
	_start.size_flags_vertical = SIZE_SHRINK_END
	_start.size_flags_horizontal = SIZE_EXPAND_FILL


func _pair_notes() -> void:
	var strips := notes.get_children().filter(func(it: Node) -> bool: return it is ExtraNote)
	if notes.get_child_count() == 2 and strips.size() == 2:
		notes.vertical = false
		for strip: ExtraNote in strips:
			strip.halve()


## They take the height that the rest leaves, and scroll if that is too little.
func _fit_lessons() -> void:
	var rest: float = $Card/Inset.get_minimum_size().y - %Scroll.custom_minimum_size.y
	var room := maxf(get_parent_area_size().y - SPARE_HEIGHT - rest, HelpRow.COMPACT_PICTURE.y)
	var wanted: float = %Lessons.get_minimum_size().y
	%Scroll.custom_minimum_size.y = minf(wanted, room)
	%Scroll.draw_focus_border = wanted > room
	%Scroll.focus_mode = FOCUS_ALL if wanted > room else FOCUS_NONE


func _task(goals: Array) -> String:
	var kinds := {}
	for goal: Dictionary in goals:
		kinds[goal.kind] = true
	var tasks := {
		"": tr("Score as much as you can"),
		"score": tr("Reach the score"),
		"collect": tr("Collect"),
		"score collect": tr("Collect, and reach the score"),
		"ice": tr("Break the ice"),
		"crates": tr("Break the crates"),
		"moss": tr("Clear the moss"),
		"acorns": tr("Bring the acorns down"),
		"specials": tr("Set off special pieces"),
		"vines": tr("Cut the vines"),
		"countdowns": tr("Clear the countdowns"),
		"sand": tr("Clear the sand"),
		"starfish": tr("Dig up the starfish"),
		"clams": tr("Collect the pearls"),
		"stone": tr("Blast the stones"),
		"keg": tr("Set off the kegs"),
		"honey": tr("Spread the honey"),
		"frog": tr("Catch the frogs"),
		"log": tr("Split the logs"),
		"cobweb": tr("Clear the cobwebs"),
		"cactus": tr("Cut down the cacti"),
		"pots": tr("Break the pots"),
		"key": tr("Collect the keys"),
		"gate": tr("Open the gates"),
		"chameleon": tr("Catch the chameleons"),
		"thundercloud": tr("Burst the thunderclouds"),
	}
	var all := " ".join(kinds.keys())
	if all not in tasks and kinds.size() == 1:
		return tr("Goal: %s") % HelpPages.new().name_of(all)
	return tasks.get(all, tr("Meet every goal"))


func _limit(game: SwapGame) -> String:
	var seconds := game.seconds_left
	var moves := game.moves_left
	if game.kind == SwapGame.Kind.ENDLESS or maxi(moves, seconds) < 0:
		return tr("at your own pace")
	if seconds >= 0:
		return tr_n("in %d second", "in %d seconds", seconds) % seconds
	return tr_n("in %d move", "in %d moves", moves) % moves


func _tip(game: SwapGame) -> String:
	return tr("Your game is just as you left it.") if game.is_under_way() else game.info.tip
