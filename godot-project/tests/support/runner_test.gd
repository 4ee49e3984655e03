extends TestCase
## The runner, run in a second Godot on files that must fail, and the input helpers.

const FAULTY_TESTS := """extends TestCase
func test_sound() -> void:
	expect_error("foreseen")
	push_error("a foreseen error")
func test_wrong() -> void:
	assert_eq(1, "1")
func test_empty() -> void:
	pass
func test_endless() -> void:
	frame_limit = 5
	await renamed
func test_noisy() -> void:
	assert_true(true)
	push_warning("surprise")
func test_crashing() -> void:
	assert_true(true)
	await frames()
	get_node_or_null("Nothing").get_name()
func test_silent() -> void:
	expect_error("promised")
func test_littering() -> void:
	assert_ne(Node.new(), null)
func test_unanswered() -> void:
	await wait_for(renamed, 3)
"""
const STUCK_TEST := "extends TestCase\nfunc test_stuck() -> void:\n\twhile true:\n\t\tpass\n"


func test_each_kind_of_faulty_test_fails() -> void:
	write_file("suite/faulty_test.gd", FAULTY_TESTS)
	write_file("suite/garbled_test.gd", "extends TestCase\nfunc test_(:")
	var run := await _run_suite()
	assert_eq(run.code, 1)
	for line: String in [
		"expected error: a foreseen error\nok   faulty_test.gd::test_sound",
		"test_wrong\n     line 6: expected <1>, got <1>",
		"test_empty\n     asserts nothing",
		"test_endless\n     did not end within 5 frames",
		"test_noisy\n     logged an error: surprise",
		"test_crashing\n     logged an error",
		"test_silent\n     never logged the announced error: promised",
		"test_littering\n     left a node outside the tree",
		"renamed: still waiting after 3 frames",
		"FAIL garbled_test.gd",
		"1 passed, 9 failed",
	]:
		assert_has(run.stdout.replace("\r", ""), line)


func test_a_run_with_no_test_fails() -> void:
	write_file("suite/notes.txt", "")
	var run := await _run_suite()
	assert_eq(run.code, 1)
	assert_has(run.stdout, "0 passed, 0 failed")


func test_a_busy_loop_is_ended() -> void:
	write_file("suite/stuck_test.gd", STUCK_TEST)
	var run := await _run_suite(["--patience=1"])
	assert_ne(run.code, 0)
	assert_has(run.stderr, "stuck in one frame")


func test_the_user_folder_is_not_the_players() -> void:
	assert_has(ProjectSettings.globalize_path(SAVE_PATH), "MatchThree-tests-")
	assert_eq(DirAccess.get_files_at("user://"), [])


func test_mouse_touch_and_keys_press_a_button_in_a_scaled_window() -> void:
	get_window().size = Vector2i(1600, 960)
	var button := add(Button.new()) as Button
	button.position = Vector2(400, 500)
	button.size = Vector2(44, 44)
	var presses := record(button.pressed)
	await click(SyntheticInput.center_of(button))
	await tap(SyntheticInput.center_of(button))
	await press_key(KEY_ENTER)
	assert_eq(presses.size(), 3)


func _run_suite(options: PackedStringArray = []) -> Dictionary:
	var folder := "--dir=" + ProjectSettings.globalize_path("user://suite")
	return await run_godot(PackedStringArray(["res://tests/runner.tscn", "--", folder]) + options)
