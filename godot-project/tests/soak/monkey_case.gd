class_name MonkeyCase
extends PlayCase
## Sends random input to the whole game, whatever is on the screen and however far it has got.

## How often each deed is done, against the others.
const DEEDS := {
	"_tap": 220,
	"_drag": 200,
	"_half_a_gesture": 60,
	"_key": 220,
	"_gamepad": 60,
	"_make_sense": 190,
	"_button": 25,
	"_pause": 8,
	"_restart": 8,
	"_resize": 3,
	"_restart_the_program": 0.5,
}
const KEYS := {
	KEY_LEFT: 8,
	KEY_RIGHT: 8,
	KEY_UP: 6,
	KEY_DOWN: 6,
	KEY_SPACE: 4,
	KEY_ENTER: 2,
	KEY_TAB: 2,
	KEY_SHIFT: 1,
	KEY_X: 1,
	KEY_Z: 1,
	KEY_C: 1,
	KEY_BACKSPACE: 1,
	KEY_R: 0.2,
	KEY_ESCAPE: 0.3,
}
const WINDOWS: Array[Vector2i] = [
	Vector2i(512, 640),
	Vector2i(360, 800),
	Vector2i(1280, 720),
	Vector2i(640, 800),
	Vector2i(64, 64),
	Vector2i(1000, 97),
]
const STARTS := ["", "", "--mode swap", "--mode orbs", "--mode blocks", "--level 33", "--level 58"]
## The screens of each mode, by its button on the title.
const MODES := {
	"Play": ["map", "level"],
	"Orbs": ["orb_ladder", "orb_battle", "orb_practice"],
	"Blocks": ["blocks_menu", "blocks"],
}
const WAYS_OUT := ["Map", "Menu", "Close", "Keep", "Back", "Pause"]
const INPUTS_PER_FAVORITE := 400
const FINGERS := 3
const INPUTS_PER_FRAME := 3.0
## Frames last from a sixtieth to a quarter of a second.
const TIME_SCALES: Array[float] = [1.0, 4.0, 15.0, 15.0]
const INPUTS_PER_TIME_SCALE := 50
const INPUTS_PER_LOOK := 250

## How many inputs each screen and each popup has had.
var visits: Dictionary[String, int] = {}

var _chance := RandomNumberGenerator.new()
var _sent := 0
var _favorite := ""


func begin(monkey_seed: int) -> void:
	frame_limit = 10_000_000
	_chance.seed = monkey_seed
	seed(monkey_seed)
	win_levels(40)
	await launch()


## Sends [param count] inputs, and stops now and then to hold the screen to the state.
func rampage(count: int) -> void:
	for _input in count:
		if _sent % INPUTS_PER_TIME_SCALE == 0:
			Engine.time_scale = _pick(TIME_SCALES)
		if _sent % INPUTS_PER_FAVORITE == 0:
			_favorite = _pick(MODES.keys())
		var place: String = popups.top().id if popups.top() else screens.current.id
		visits[place] = visits.get(place, 0) + 1
		await call(_weighted(DEEDS))
		_sent += 1
		if _chance.randf() < 1.0 / INPUTS_PER_FRAME:
			await frames()
		if _sent % INPUTS_PER_LOOK == 0:
			await _look()
		if failures:
			return


## Goes back to the title, and from there makes a move in each mode.
func assert_takes_input() -> void:
	await _look()
	get_window().size = WINDOWS[0]
	for _step in 12:
		await rest()
		var offered: Dictionary = buttons()
		var ways_out := WAYS_OUT.filter(func(each): return each in offered)
		if where() == "title":
			break
		elif where().ends_with("give_up"):
			await give_up()
		elif ways_out and not get_viewport().get_embedded_subwindows():
			await click(point(buttons()[ways_out[0]]))
		else:
			await press_key(KEY_ESCAPE)
	if not assert_eq(where(), "title", "after input %d" % _sent):
		return
	await follow("Play Challenges Endless Start")
	await _assert_moves(board.swapped, move)
	await follow("Pause Map Back Orbs")
	await _leave_a_resumed_game("Map")
	await follow("Stage1 Start")
	await _assert_moves(orbs.battle_screen.board.turn_played, move.bind(true))
	await follow(("" if popups.top() else "Pause ") + "Map Back Blocks")
	await _leave_a_resumed_game("Menu")
	await press("Marathon")
	# By touch, as the keys may have been rebound.
	var middle := SyntheticInput.center_of(blocks.screen.well)
	await _assert_moves(
		blocks.screen.well.piece_shifted, swipe.bind(middle, middle - Vector2(60, 0))
	)


func _leave_a_resumed_game(way_out: String) -> void:
	if popups.top():
		await press(way_out)
		await give_up()


func _assert_moves(moved: Signal, play: Callable) -> void:
	var moves := record(moved)
	await turn()
	await play.call()
	await frames(2)
	assert_ne(moves, [], "%s after input %d" % [moved.get_name(), _sent])
	await turn()
	await assert_screen_equals_state()
	await rest()


func _look() -> void:
	Engine.time_scale = TIME_SCALES[-1]
	_let_go()
	await rest()
	# A pause holds the board in mid-move, and so does a card that has not been answered.
	var is_held: bool = popups.top() and (manager.paused or orbs.battle_screen.paused)
	var has_board := orb_board() or screens.current is LevelScreen
	if has_board and not popups.top():
		await _put_down_orb()
		await turn()
	if not (has_board and is_held):
		await assert_screen_equals_state("after input %d," % _sent)
	sounds.clear()


func _put_down_orb() -> void:
	if orb_board() and orb_board().has_focus() and not takes_a_move():
		strike([KEY_ENTER])
	await frames()


func _let_go() -> void:
	for finger in FINGERS:
		SyntheticInput.touch(Vector2.ZERO, false, finger)
	for button in [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE]:
		SyntheticInput.mouse_button(Vector2.ZERO, false, button)
	for code: Key in KEYS:
		SyntheticInput.key(code, false)
	for axis in [JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]:
		_tilt(axis, 0.0)


func _tap() -> void:
	stroke([_point()], _flip())


func _drag() -> void:
	var points := [_point()]
	for _leg in _chance.randi_range(1, 4):
		var reach := get_window().size.y * _chance.randf() * (0.15 if _flip() else 0.6)
		points.append(points[-1] + Vector2.from_angle(_chance.randf() * TAU) * reach)
	stroke(points, _flip())


## A press, a motion or a release by itself, of any finger or mouse button.
func _half_a_gesture() -> void:
	var finger := _chance.randi() % FINGERS
	match _chance.randi() % 4:
		0:
			SyntheticInput.touch(_point(), _flip(), finger)
		1:
			SyntheticInput.touch_move(_point(), _point(), finger)
		2:
			var button := _chance.randi_range(MOUSE_BUTTON_LEFT, MOUSE_BUTTON_WHEEL_DOWN)
			var at := _point()
			SyntheticInput.mouse_button(at, _flip(), button)
			if button >= MOUSE_BUTTON_WHEEL_UP:
				SyntheticInput.mouse_button(at, false, button)
		3:
			SyntheticInput.mouse_move(_point(), _point(), _flip())


func _key() -> void:
	var code: Key = _weighted(KEYS)
	SyntheticInput.key(code, true)
	if _chance.randf() < 0.9:
		SyntheticInput.key(code, false)


func _gamepad() -> void:
	if _flip():
		_tilt(_pick([JOY_AXIS_LEFT_X, JOY_AXIS_LEFT_Y]), _pick([-1.0, 0.0, 0.0, 1.0]))
	else:
		pad(_chance.randi_range(JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT))


func _tilt(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	send(event)


## Makes a good move, or a step toward a game of the mode in favor. Else few games would be won.
func _make_sense() -> void:
	var is_at_home: bool = screens.current.id in MODES[_favorite]
	var is_game := (
		orb_board() or screens.current in [blocks.screen, game.get_node("%SwapMode").level]
	)
	if is_at_home and is_game and not popups.top():
		move(_flip())
	elif is_at_home:
		var is_on := _button(["Start", "Resume", "Next", "Retry", "Restart", "Cancel"])
		if not (is_on or _button(["Level*", "Stage*", "Practice", "Sprint", "Minute"])):
			_button(["Close", "Keep", "Map"])
	elif screens.current.id == "title" and not popups.top():
		_button([_favorite])
	else:
		_button(["Erase"] if where().ends_with("give_up") else WAYS_OUT)


## Taps one of the buttons that these patterns name, and returns whether there is any.
func _button(patterns := ["*"]) -> bool:
	var front: Control = popups.top() if popups.top() else screens.current
	var view := front.get_viewport_rect()
	var is_offered := func(button: BaseButton) -> bool:
		var is_usable := button.is_visible_in_tree() and not button.disabled
		var is_named := is_usable and patterns.any(func(each): return button.name.match(each))
		return is_named and view.has_point(button.get_global_rect().get_center())
	var offered := front.find_children("*", "BaseButton", true, false).filter(is_offered)
	if offered:
		stroke([SyntheticInput.center_of(_pick(offered))], _flip())
	return not offered.is_empty()


func _pause() -> void:
	var notices := [
		[NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_IN],
		[NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_RESUMED],
		[NOTIFICATION_WM_GO_BACK_REQUEST],
	]
	for notice: int in _pick(notices):
		game.propagate_notification(notice)


func _restart() -> void:
	if _button(["Pause"]):
		await frames(_chance.randi_range(1, 6))
	_button(["Retry", "Restart"])


func _resize() -> void:
	get_window().size = _pick(WINDOWS)


func _restart_the_program() -> void:
	device.features = _pick([[], ["mobile"]])
	await launch(_pick(STARTS), false)


## Mostly inside the window.
func _point() -> Vector2:
	var share := Vector2(_chance.randf_range(-0.03, 1.03), _chance.randf_range(-0.03, 1.03))
	return share * Vector2(get_window().size)


func _flip() -> bool:
	return _chance.randf() < 0.5


func _pick(choices: Array) -> Variant:
	return choices[_chance.randi() % choices.size()]


func _weighted(weights: Dictionary) -> Variant:
	return weights.keys()[_chance.rand_weighted(weights.values())]
