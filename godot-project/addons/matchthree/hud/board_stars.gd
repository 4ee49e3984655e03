class_name BoardStars
extends Control
## A bar that fills with the score of a [GameBoard], and lights each of the level's three stars. It
## hides in a level that has no [code]stars[/code].

const Parts := preload("parts.gd")
const STAR_SIZE := 28.0
const BAR_HEIGHT := 14.0
const FILL_SECONDS := 0.4

## The board to follow.
@export var board: GameBoard:
	set(value):
		Parts.rewire(board, value, {&"started": refresh, &"score_changed": _fill_to})
		board = value
		if is_node_ready():
			refresh()
## A star that the score has reached.
@export var full_star: Texture2D = preload("art/star_full.svg")
## A star that it has not.
@export var empty_star: Texture2D = preload("art/star_empty.svg")

var _thresholds: Array = []
var _score := 0
var _filling: Tween
var _bar := ProgressBar.new()
var _stars: Array[TextureRect] = []


func _init() -> void:
	_bar.max_value = 3.0
	_bar.show_percentage = false
	_bar.mouse_filter = MOUSE_FILTER_IGNORE
	add_child(_bar)
	_bar.set_anchors_preset(PRESET_HCENTER_WIDE)
	_bar.set_begin(Vector2(2.0, -BAR_HEIGHT / 2.0))
	_bar.set_end(Vector2(-STAR_SIZE, BAR_HEIGHT) / 2.0)
	for count: int in [1, 2, 3]:
		_stars.append(Parts.picture(_bar, "Star%d" % count))
		Parts.pin(_stars[-1], Vector2(count / 3.0, 0.45), STAR_SIZE)


func _ready() -> void:
	refresh()


## Shows the game as it is now. That happens by itself when the board has started one.
func refresh() -> void:
	_thresholds = board.get_level_info().get("stars", []) if board else []
	visible = not _thresholds.is_empty()
	if _filling:
		_filling.kill()
	_show_score(board.get_score() if board else 0)


func _get_minimum_size() -> Vector2:
	return Vector2(3.5 * STAR_SIZE, STAR_SIZE - 2.0)


func _fill_to(score: int) -> void:
	if _filling:
		_filling.kill()
	_filling = create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
	_filling.tween_method(_show_score, _score, score, FILL_SECONDS)


func _show_score(score: int) -> void:
	var filled := 0.0
	var previous := 0
	for index: int in _thresholds.size():
		var threshold: int = _thresholds[index]
		var earned := score >= threshold
		filled += 1.0 if earned else maxf(score - previous, 0.0) / maxi(threshold - previous, 1)
		previous = threshold
		if earned and _stars[index].texture == empty_star:
			Parts.bump(_stars[index], 1.8, board)
		_stars[index].texture = full_star if earned else empty_star
	_bar.value = filled
	_score = score
