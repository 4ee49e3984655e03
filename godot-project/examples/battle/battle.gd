extends Control
## A puzzle battle: each cleared piece deals damage by its color, and the enemy hits back.

enum { RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE }

const DAMAGE: Dictionary[int, int] = {RED: 4, ORANGE: 1, BLUE: 1}
const HEALING := 2
const FULL_CHARGE := 6
const MOVES_PER_ATTACK := 3

var _charge := 0
var _moves_to_attack := MOVES_PER_ATTACK
var _flinch: Tween

@onready var board: GameBoard = %Board
@onready var health: ProgressBar = %Health
@onready var enemy_health: ProgressBar = %EnemyHealth


func _ready() -> void:
	board.started.connect(_on_started)
	board.swapped.connect(_on_swapped)
	board.piece_cleared.connect(_on_piece_cleared)
	board.settled.connect(_on_settled)
	%Lightning.icon = BoardSkin.new().get_piece_texture(YELLOW, Piece.KIND_ROW)
	%Lightning.pressed.connect(_strike)
	%Again.pressed.connect(func() -> void: board.start_from_file(board.level_file, randi()))


func _on_started() -> void:
	var level := board.get_level_info()
	%Title.text = level.name
	enemy_health.max_value = level.custom.health
	enemy_health.value = level.custom.health
	health.value = health.max_value
	_charge = 0
	_moves_to_attack = MOVES_PER_ATTACK
	_show_state()


func _on_swapped(_from: Vector2i, _to: Vector2i) -> void:
	_moves_to_attack -= 1


func _on_piece_cleared(_cell: Vector2i, color: int, _kind: int) -> void:
	if color == GREEN:
		health.value += HEALING
	elif color == YELLOW:
		_charge = mini(_charge + 1, FULL_CHARGE)
	elif color in DAMAGE:
		enemy_health.value -= DAMAGE[color]
		_bounce_enemy(Vector2(1.2, 0.75))


func _on_settled() -> void:
	if _moves_to_attack == 0 and enemy_health.value > 0:
		_moves_to_attack = MOVES_PER_ATTACK
		health.value -= board.get_level_info().custom.attack
		_bounce_enemy(Vector2(1.3, 1.3))
		# Its slime is purple, which deals no damage.
		board.set_cells([Vector2i(1, 1), Vector2i(3, 2), Vector2i(5, 1)], "P")
	_show_state()


## A booster of this game's own: it hits both diagonals.
func _strike() -> void:
	var cells: Array[Vector2i] = []
	for row: int in board.get_level_info().rows:
		cells.append_array([Vector2i(row, row), Vector2i(6 - row, row)])
	board.hit_cells(cells)
	_charge = 0
	_show_state()


func _show_state() -> void:
	var is_over := health.value == 0 or enemy_health.value == 0
	board.input_enabled = not is_over
	%Again.visible = is_over
	%Lightning.disabled = is_over or _charge < FULL_CHARGE
	%Lightning.text = "Lightning %d/%d" % [_charge, FULL_CHARGE]
	if is_over:
		%News.text = "You win!" if enemy_health.value == 0 else "You have been slimed."
	else:
		%News.text = "Moves until it attacks: %d" % _moves_to_attack


func _bounce_enemy(from_scale: Vector2) -> void:
	if _flinch:
		_flinch.kill()
	_flinch = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
	_flinch.tween_property(%Enemy, "scale", Vector2.ONE, 0.6).from(from_scale)
