class_name BoardBoosters
extends BoxContainer
## A button for each booster of a [GameBoard]. With a [member manager] they show and spend the
## player's stock, with the manager's [member GameManager.own_boosters] too. Without, they are free.

const Parts := preload("parts.gd")
## The picture of each built-in booster.
const ICONS: Dictionary[String, Texture2D] = {
	"hammer": preload("art/hammer.svg"),
	"free_swap": preload("art/swap.svg"),
	"shuffle": preload("art/shuffle.svg"),
	"undo": preload("art/undo.svg"),
	"more_moves": preload("art/moves.svg"),
}
const _MORE_SECONDS := preload("art/seconds.svg")
const _ICON_SIZE := 44

## The board to follow.
@export var board: GameBoard:
	set(value):
		Parts.rewire(board, value, {&"started": refresh, &"settled": refresh})
		board = value
		if is_node_ready():
			refresh()
## Whose stock they spend, if any.
@export var manager: GameManager:
	set(value):
		Parts.rewire(manager, value, {&"boosters_changed": refresh})
		manager = value
		if is_node_ready():
			refresh()

var _buttons: Dictionary[String, Button] = {}


func _ready() -> void:
	refresh()


## The picture of a built-in booster. On a clock, more moves are more seconds.
static func icon_on(of_board: GameBoard, booster: String) -> Texture2D:
	var is_timed := of_board != null and of_board.get_seconds_left() >= 0
	return _MORE_SECONDS if is_timed and booster == "more_moves" else ICONS[booster]


## Shows the stock as it is now. That happens by itself when it changes.
func refresh() -> void:
	var counts := manager.get_boosters() if manager else {}
	var own: Dictionary = manager.own_boosters if manager else {}
	for booster: String in ICONS.keys() + own.keys():
		if booster not in _buttons:
			_buttons[booster] = _new_button(booster)
			_buttons[booster].name = booster.to_pascal_case()
			_buttons[booster].pressed.connect(_press.bind(booster))
			add_child(_buttons[booster])
		_buttons[booster].icon = own[booster] if booster in own else icon_on(board, booster)
	for booster: String in _buttons:
		_buttons[booster].visible = booster in counts or manager == null
		_show_stock(_buttons[booster], booster, counts.get(booster, -1))


## Override it for buttons of your own.
func _new_button(booster: String) -> Button:
	var button := Button.new()
	button.toggle_mode = true
	button.tooltip_text = booster.capitalize()
	button.accessibility_name = booster.capitalize()
	button.add_theme_constant_override(&"icon_max_width", _ICON_SIZE)
	return button


## Override it to show the stock in your own way. Without a manager, [param count] is -1.
func _show_stock(button: Button, booster: String, count: int) -> void:
	button.text = str(count) if count >= 0 else ""
	button.disabled = count == 0
	button.set_pressed_no_signal(board != null and board.get_aimed_booster() == booster)


## Uses or aims a booster, or puts away the one that is aimed. Override it to ask first.
func _press(booster: String) -> void:
	if board and board.get_aimed_booster() == booster:
		board.cancel_booster()
	elif manager:
		manager.use_booster(booster)
	elif board:
		board.use_booster(booster)
	refresh()
