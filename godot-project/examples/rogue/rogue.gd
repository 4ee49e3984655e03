extends Control
## A small roguelike: beat three monsters before the moves run out, and take a perk after each.
## The whole run is one game, so the board's replay holds every perk and attack.

enum { RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, TEAL, WHITE }

const DAMAGE: Dictionary[int, int] = {RED: 3, PURPLE: 2, WHITE: 2}
const MOVES_PER_ATTACK := 3

var _monsters: Array = []
var _weights := {}
var _moves_to_attack := MOVES_PER_ATTACK

@onready var board: GameBoard = %Board
@onready var health: ProgressBar = %Health


func _ready() -> void:
	board.started.connect(_on_started)
	board.piece_selected.connect(_preview)
	board.swapped.connect(_on_swapped.unbind(2))
	board.piece_cleared.connect(_on_piece_cleared)
	board.settled.connect(_on_settled)
	%Whetstone.pressed.connect(_take_perk.bind(_sharpen))
	%Torch.pressed.connect(_take_perk.bind(board.add_moves.bind(8)))
	%Relic.pressed.connect(_take_perk.bind(board.set_cells.bind([Vector2i(3, 3)], ".^")))
	%Again.pressed.connect(func() -> void: board.start_from_file(board.level_file, randi()))


## What a swap deals for certain. New pieces may add to it.
func damage_of(from: Vector2i, to: Vector2i) -> int:
	var damage := 0
	for color: int in board.preview_swap(from, to).get("colors", []):
		damage += DAMAGE.get(color, 1)
	return damage


func _on_started() -> void:
	_monsters = board.get_level_info().custom.monsters
	_weights = {"red": 2, "yellow": 2, "green": 2, "blue": 2, "purple": 2, "teal": 2, "white": 2}
	_meet_monster()


func _meet_monster() -> void:
	var monster: Dictionary = _monsters.pop_front()
	%Title.text = monster.name
	health.max_value = monster.health
	health.value = monster.health
	_moves_to_attack = MOVES_PER_ATTACK
	_show_state()


## Writes on each neighbor of [param cell] what swapping with it would deal.
func _preview(cell: Vector2i) -> void:
	_hide_preview()
	for swap: Array in board.get_legal_swaps():
		if cell in swap:
			var other: Vector2i = swap[1] if swap[0] == cell else swap[0]
			var tag := Label.new()
			tag.text = str(damage_of(cell, other))
			tag.theme_type_variation = &"Heading"
			tag.add_theme_constant_override(&"outline_size", 14)
			%Previews.add_child(tag)
			tag.position = board.get_cell_center(other) - tag.get_minimum_size() / 2.0


func _hide_preview() -> void:
	for tag: Node in %Previews.get_children():
		tag.free()


func _on_swapped() -> void:
	_hide_preview()
	_moves_to_attack -= 1


func _on_piece_cleared(_cell: Vector2i, color: int, _kind: int) -> void:
	health.value -= DAMAGE.get(color, 1)


func _on_settled() -> void:
	var is_on := board.get_status() == "playing"
	if health.value == 0 and _monsters.is_empty() and board.get_status() != "won":
		# The blow may have taken the last move.
		if not is_on:
			board.add_moves(1)
		board.end_game(true)
	elif health.value > 0 and _moves_to_attack <= 0 and is_on:
		_moves_to_attack = MOVES_PER_ATTACK
		board.set_cells([Vector2i(randi_range(1, 5), randi_range(4, 6))], "X")
	_show_state()


func _sharpen() -> void:
	_weights.red += 3
	board.set_color_weights(_weights)


## Each victory brings a few moves, which also revives a run that took its last.
func _take_perk(perk: Callable) -> void:
	board.add_moves(5)
	perk.call()
	_meet_monster()


func _show_state() -> void:
	var is_stuck := board.get_loss_reason() == "no_swaps"
	var has_won_perk := health.value == 0 and not _monsters.is_empty() and not is_stuck
	board.input_enabled = health.value > 0
	%Perks.visible = has_won_perk
	%Again.visible = board.phase == GameBoard.PHASE_OVER and not has_won_perk
	%Legend.visible = not (%Perks.visible or %Again.visible)
	if %Again.visible:
		%News.text = "You reach daylight!" if board.get_status() == "won" else "Your torch dies."
	else:
		%News.text = "Take a perk." if has_won_perk else "Rubble falls in %d" % _moves_to_attack
