extends Extra
## Marks the levels that have the tag of one of its children, and pays more for their first win.
## If a level has several such tags, the last child counts.

const Grade := preload("grade.gd")
const MARK := preload("map_mark.tscn")
## Makes way for the word.
const LOCK_SHIFT := Vector2(13, -15)

## Of the game on the board.
var _grade: Grade
var _promised: PackedStringArray = []


func _ready() -> void:
	swap.map.button_built.connect(_mark)
	swap.game_opened.connect(_promise)
	swap.card_opened.connect(_dress_card.unbind(1))
	swap.win_opened.connect(_dress_win.unbind(1))


func _grade_of(number: int) -> Grade:
	var tags := Array(swap.manager.get_level_tags(number))
	tags = tags.map(func(tag: String) -> String: return tag.to_lower())
	var found: Grade = null
	for grade: Grade in get_children():
		if grade.tag.to_lower() in tags:
			found = grade
	return found


func _mark(button: LevelButton, number: int) -> void:
	var grade := _grade_of(number)
	if grade == null:
		return
	var mark := MARK.instantiate()
	mark.get_node("Thorns").texture = grade.thorns
	var word: Label = mark.get_node("Word")
	word.text = grade.text
	var plate := word.get_theme_stylebox(&"normal").duplicate() as StyleBoxFlat
	plate.bg_color = grade.color
	word.add_theme_stylebox_override(&"normal", plate)
	button.add_child(mark)
	# The thorns lie behind the button, and the word on it.
	mark.get_node("Thorns").owner = null
	mark.get_node("Thorns").reparent(button, false)
	button.get_node("Lock").position += LOCK_SHIFT
	button.accessibility_described_by_nodes = [button.get_path_to(word)]


func _promise(game: SwapGame) -> void:
	_grade = _grade_of(swap.manager.level) if game.kind == SwapGame.Kind.CAMPAIGN else null
	_promised = []
	for booster: String in _grade.rewards if _grade else PackedStringArray():
		if swap.manager.promise_reward(booster):
			_promised.append(booster)


func _dress_card(card: GoalCard) -> void:
	if _grade == null:
		return
	var ribbon := card.heading.get_theme_stylebox(&"normal").duplicate() as StyleBoxTexture
	ribbon.texture = _grade.ribbon
	card.heading.add_theme_stylebox_override(&"normal", ribbon)
	card.heading.add_theme_color_override(&"font_outline_color", _grade.color.darkened(0.5))
	card.notes.add_child(_note(tr("The first win pays extra:") if _promised else ""))


func _dress_win(popup: SwapWonPopup) -> void:
	var rewards := swap.manager.get_rewards()
	# Another copy of the game may have won it first.
	if _promised and Array(_promised).all(rewards.has):
		popup.notes.add_child(_note(tr("Your reward includes:")))


func _note(detail: String) -> ExtraNote:
	var note := ExtraNote.make(_grade.icon, tr(_grade.text), detail)
	note.name = "HardNote"
	for booster: String in _promised:
		note.add_picture(Boosters.icon_of(booster, swap.manager), tr(Boosters.name_of(booster)))
	return note
