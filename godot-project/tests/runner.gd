extends Node
## Runs every `test_*` method of every `*_test.gd` file. After `--`: a word that "file::method"
## must hold, `--dir=FOLDER` to look elsewhere, `--patience=SECONDS` for the watchdog.
## Other flags are for the tests.

const ErrorLog := preload("support/error_log.gd")
const Scratch := preload("support/scratch.gd")
const Watchdog := preload("support/watchdog.gd")
## Their tests need a display, the editor, an export or much time,
## so they get runs of their own, by `--dir`.
const SEPARATE_FOLDERS: Array[String] = [
	"rendered", "gallery", "in_editor", "soak", "release", "store"
]

var _folder := "res://tests"
var _filter := ""
var _passed := 0
var _failed := 0
var _errors := ErrorLog.new()
var _scratch := Scratch.new()
var _watchdog := Watchdog.new()


func _ready() -> void:
	_read_arguments()
	add_child(_watchdog)
	if not _scratch.open():
		printerr("Cannot give the tests a user:// folder of their own.")
		get_tree().quit(1)
		return
	OS.add_logger(_errors)
	for path: String in _find_test_files(_folder):
		await _run_file(path)
	OS.remove_logger(_errors)
	_scratch.close()
	print("%d passed, %d failed" % [_passed, _failed])
	get_tree().quit(0 if _passed > 0 and _failed == 0 else 1)


func _read_arguments() -> void:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with("--dir="):
			_folder = argument.trim_prefix("--dir=")
		elif argument.begins_with("--patience="):
			_watchdog.patience_seconds = argument.trim_prefix("--patience=").to_int()
		elif not argument.begins_with("--"):
			_filter = argument


func _find_test_files(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with("_test.gd"):
			paths.append(folder.path_join(file))
	for child: String in DirAccess.get_directories_at(folder):
		if child not in SEPARATE_FOLDERS:
			paths += _find_test_files(folder.path_join(child))
	return paths


func _run_file(path: String) -> void:
	var title := path.trim_prefix(_folder).trim_prefix("/")
	if _filter and not (_filter in title or _filter in FileAccess.get_file_as_string(path)):
		return
	var script := load(path) as GDScript
	var problems := _errors.take()
	var methods := _test_methods(script)
	if methods.is_empty():
		problems.append("does not parse, does not extend TestCase, or has no test")
	if not problems.is_empty():
		_report(title, problems)
		return
	for method: String in methods:
		var test_name := "%s::%s" % [title, method]
		if _filter.is_empty() or _filter in test_name:
			_watchdog.suspect = test_name
			_report(test_name, await _run_test(script, method))


func _test_methods(script: GDScript) -> PackedStringArray:
	var methods: PackedStringArray = []
	var ancestor: Script = script
	while ancestor != null and ancestor != TestCase:
		ancestor = ancestor.get_base_script()
	if ancestor != null and script.can_instantiate():
		for method: Dictionary in script.get_script_method_list():
			if str(method.name).begins_with("test_"):
				methods.append(method.name)
	return methods


func _run_test(script: GDScript, method: String) -> PackedStringArray:
	_reset_globals()
	var old_orphans := get_orphan_node_ids()
	var test: TestCase = script.new()
	add_child(test)
	var ended := await _ends_in_time(test, method)
	var problems := test.failures.duplicate()
	var expected_errors := test.expected_errors
	if not ended:
		problems.append("did not end within %d frames" % test.frame_limit)
	elif test.assertions == 0:
		problems.append("asserts nothing")
	test.queue_free()
	for _frame: int in 3:
		await get_tree().process_frame
	for id: int in get_orphan_node_ids():
		if id not in old_orphans:
			problems.append("left a node outside the tree: %s" % instance_from_id(id))
	return problems + _unmatched_errors(expected_errors)


func _reset_globals() -> void:
	_scratch.empty()
	TranslationServer.set_locale("en")
	Engine.time_scale = 1.0
	Motion.reduced = false
	Motion.speed = 1.0
	get_window().content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
	get_tree().paused = false
	get_window().size = get_window().content_scale_size


func _ends_in_time(test: TestCase, method: String) -> bool:
	var outcome := {"ended": false}
	_call_test(test, method, outcome)
	var frames := 0
	while frames == 0 or (not outcome.ended and frames < test.frame_limit):
		await get_tree().process_frame
		frames += 1
	return outcome.ended


func _call_test(test: TestCase, method: String, outcome: Dictionary) -> void:
	await test.call(&"before_each")
	await test.call(method)
	outcome.ended = true


func _unmatched_errors(expected: PackedStringArray) -> PackedStringArray:
	var problems: PackedStringArray = []
	var awaited := Array(expected)
	for message: String in _errors.take():
		var index := awaited.find_custom(func(text: String) -> bool: return text in message)
		if index < 0:
			problems.append("logged an error: " + message)
		else:
			awaited.remove_at(index)
			print("expected error: ", message)
	for text: String in awaited:
		problems.append("never logged the announced error: " + text)
	return problems


func _report(title: String, problems: PackedStringArray) -> void:
	if problems.is_empty():
		_passed += 1
		print("ok   ", title)
	else:
		_failed += 1
		print("FAIL %s\n     %s" % [title, "\n     ".join(problems)])
