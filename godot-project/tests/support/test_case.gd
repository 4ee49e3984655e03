# gdlint: disable=max-public-methods
class_name TestCase
extends Node
## The base of every test file. Each `test_*` method runs on a new instance, in the tree, with an
## empty user:// that is not the player's. Children are freed with it. Points are window pixels.

const SAVE_PATH := "user://scratch_save.cfg"
const CHILD_HOME := "user://child_home"
const WAIT_FRAMES := 3600

## A test that runs for more frames than this fails. A long test may raise it.
var frame_limit := 30_000
var assertions := 0
var failures: PackedStringArray = []
var expected_errors: PackedStringArray = []

var _owned: Array[Object] = []
var _running_child := 0


func _exit_tree() -> void:
	if _running_child:
		OS.kill(_running_child)
	for index: int in _owned.size():
		if is_instance_valid(_owned[index]):
			_owned[index].call_deferred(&"free")


## Runs before each test; may await.
func before_each() -> void:
	pass


## Adds [param node] to the tree until the test ends.
func add(node: Node) -> Node:
	add_child(node)
	return node


## Frees [param node], which stays outside the tree, when the test ends.
func autofree(node: Node) -> Node:
	_owned.append(node)
	return node


## Writes a scratch file and returns its path.
func write_file(file_name: String, text: String) -> String:
	var path := "user://".path_join(file_name)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func fail(message: String) -> void:
	_check(false, message, "")


func assert_true(condition: bool, about := "") -> bool:
	return _check(condition, "expected true", about)


func assert_false(condition: bool, about := "") -> bool:
	return _check(not condition, "expected false", about)


func assert_eq(actual: Variant, expected: Variant, about := "") -> bool:
	return _check(_same(actual, expected), "expected <%s>, got <%s>" % [expected, actual], about)


func assert_ne(actual: Variant, unwanted: Variant, about := "") -> bool:
	return _check(not _same(actual, unwanted), "expected anything but <%s>" % [actual], about)


func assert_near(actual: float, expected: float, tolerance := 0.001, about := "") -> bool:
	var complaint := "expected %s within %s, got %s" % [expected, tolerance, actual]
	return _check(absf(actual - expected) <= tolerance, complaint, about)


## [param whole] is a string, an array or a dictionary.
func assert_has(whole: Variant, part: Variant, about := "") -> bool:
	return _check(part in whole, "expected <%s> in <%s>" % [part, whole], about)


## Announces one error or warning that holds [param text]. Any other fails the test.
func expect_error(text: String) -> void:
	assertions += 1
	expected_errors.append(text)


## Returns a list that gains the arguments of each emission, as an array.
func record(watched: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	watched.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


func frames(count := 1) -> void:
	for _frame: int in count:
		await get_tree().process_frame


## Waits for the next emission and returns its arguments; fails if there is none in time.
func wait_for(awaited: Signal, limit := WAIT_FRAMES) -> Array:
	var emissions: Array[Array] = []
	var keep := func(...arguments: Array) -> void: emissions.append(arguments)
	awaited.connect(keep, CONNECT_ONE_SHOT)
	var arrived := func() -> bool: return not emissions.is_empty()
	return emissions[0] if await wait_until(arrived, awaited.get_name(), limit) else []


## Waits until [param condition] holds; fails if it does not in time.
func wait_until(condition: Callable, about := "", limit := WAIT_FRAMES) -> bool:
	for _frame: int in limit:
		if condition.call():
			return true
		await frames()
	return _check(false, "still waiting after %d frames" % limit, about)


func click(at: Vector2) -> void:
	SyntheticInput.mouse_stroke(at, at)
	await frames()


func drag(from: Vector2, to: Vector2, steps := 4) -> void:
	SyntheticInput.mouse_move(from, from)
	SyntheticInput.mouse_button(from, true)
	await _glide(from, to, steps, SyntheticInput.mouse_move.bind(true))
	SyntheticInput.mouse_button(to, false)
	await frames()


func tap(at: Vector2) -> void:
	await swipe(at, at, 0)


func swipe(from: Vector2, to: Vector2, steps := 4) -> void:
	SyntheticInput.touch(from, true)
	await _glide(from, to, steps, SyntheticInput.touch_move)
	SyntheticInput.touch(to, false)
	await frames()


func press_key(code: Key) -> void:
	SyntheticInput.key(code, true)
	SyntheticInput.key(code, false)
	await frames()


## Runs this project in a second, headless Godot whose user:// lies inside [constant CHILD_HOME].
## Returns its `code`, `stdout` and `stderr`.
func run_godot(arguments: PackedStringArray) -> Dictionary:
	var project := ProjectSettings.globalize_path("res://")
	var command := PackedStringArray(["--headless", "--no-header", "--path", project]) + arguments
	var child := _spawn_in_scratch_home(command)
	var stdout := PackedByteArray()
	var stderr := PackedByteArray()
	_running_child = child.pid
	while _running_child:
		if not OS.is_process_running(child.pid):
			_running_child = 0
		stdout += _drain(child.stdio)
		stderr += _drain(child.stderr)
		OS.delay_msec(10)
		await frames()
	return {
		"code": OS.get_process_exit_code(child.pid),
		"stdout": stdout.get_string_from_utf8(),
		"stderr": stderr.get_string_from_utf8(),
	}


func _spawn_in_scratch_home(command: PackedStringArray) -> Dictionary:
	var variable: String = {"Windows": "APPDATA", "macOS": "HOME"}.get(
		OS.get_name(), "XDG_DATA_HOME"
	)
	var before := OS.get_environment(variable)
	OS.set_environment(variable, ProjectSettings.globalize_path(CHILD_HOME))
	var child := OS.execute_with_pipe(OS.get_executable_path(), command, false)
	if before.is_empty():
		OS.unset_environment(variable)
	else:
		OS.set_environment(variable, before)
	return child


func _drain(pipe: FileAccess) -> PackedByteArray:
	return pipe.get_buffer(pipe.get_length())


func _glide(from: Vector2, to: Vector2, steps: int, move: Callable) -> void:
	for step: int in steps:
		await frames()
		move.call(from.lerp(to, float(step) / steps), from.lerp(to, float(step + 1) / steps))


func _same(first: Variant, second: Variant) -> bool:
	return _family(first) == _family(second) and _plain(first) == _plain(second)


## Values of different families cannot be compared without a script error.
func _family(value: Variant) -> int:
	match typeof(_plain(value)):
		TYPE_INT:
			return TYPE_FLOAT
		TYPE_STRING_NAME:
			return TYPE_STRING
		TYPE_NIL:
			return TYPE_OBJECT
	return typeof(_plain(value))


func _plain(value: Variant) -> Variant:
	return Array(value) if typeof(value) > TYPE_ARRAY else value


func _check(passed: bool, complaint: String, about: String) -> bool:
	assertions += 1
	if not passed:
		failures.append(_place() + (about + ": " if about else "") + complaint)
	return passed


func _place() -> String:
	for frame: Dictionary in get_stack():
		if str(frame.source).ends_with("_test.gd"):
			return "line %d: " % frame.line
	return ""
