extends TestCase
## The level editor's files: saving, changes on disk, recovery and the order of play.

const Document := preload("res://addons/matchthree/editor/files/document.gd")
const Native := preload("res://addons/matchthree/editor/native.gd")
const Recovery := preload("res://addons/matchthree/editor/files/recovery.gd")
const LEVEL := "moves = 9 # tight\r\npieces = '''\r\n. . . .\r\n. . . .\r\n. . . .\r\n'''\r\n"


func test_a_save_changes_only_the_edited_value_and_leaves_no_other_file():
	var document := _edited_document()
	assert_eq(document.save(), "")
	assert_false(document.is_unsaved())
	assert_eq(FileAccess.get_file_as_string(document.path), LEVEL.replace("9", "12"))
	var folder := DirAccess.open("user://levels")
	folder.include_hidden = true
	assert_eq(folder.get_files(), ["001.toml"])


func test_a_file_that_changed_on_disk_is_replaced_only_with_consent():
	var document := _edited_document()
	write_file("levels/001.toml", "# theirs")
	assert_has(document.save(), "changed on disk")
	assert_eq(FileAccess.get_file_as_string(document.path), "# theirs")
	document.accept_disk()
	assert_eq(document.save(), "")
	assert_has(FileAccess.get_file_as_string(document.path), "moves = 12")


func test_a_failed_save_is_told_and_the_work_stays_unsaved():
	var document := _edited_document()
	DirAccess.make_dir_absolute("user://levels/.001.toml.tmp")
	assert_has(document.save(), "user://levels/001.toml: cannot write it")
	assert_true(document.is_unsaved())
	assert_eq(FileAccess.get_file_as_string(document.path), LEVEL)


func test_a_removed_file_is_written_again():
	var document := _edited_document()
	DirAccess.remove_absolute(document.path)
	assert_eq(document.save(), "")
	assert_has(FileAccess.get_file_as_string(document.path), "moves = 12")


func test_unsaved_work_is_recovered_and_still_notices_other_changes():
	var document := _edited_document()
	Recovery.new("user://unsaved").keep([document])
	write_file("levels/001.toml", "# theirs")
	var recovery := Recovery.new("user://unsaved")
	var restored := recovery.restore()
	assert_eq(restored[0].file, document.file)
	assert_true(restored[0].is_outdated())
	recovery.keep([])
	assert_eq(Recovery.new("user://unsaved").restore(), [])


func test_a_new_level_takes_no_number_that_stars_may_be_saved_under():
	assert_eq(Native.list_levels("user://levels").next_path, "user://levels/001.toml")
	for file in ["002.toml", "boss.toml"]:
		write_file("levels/" + file, LEVEL)
	write_file("levels/notes.toml", "todo = 1")
	write_file("levels/order.txt", "7\n2\n")
	var listing := Native.list_levels("user://levels")
	assert_eq(listing.levels.map(func(it): return it.path.get_file()), ["002.toml", "boss.toml"])
	assert_eq(listing.next_path, "user://levels/008.toml")
	assert_has(listing.faults, "there is no file for level 7")


func test_deleting_a_numbered_file_among_no_levels_writes_no_order():
	write_file("stages/01.toml", "[[wave]]")
	assert_eq(Native.note_deletion("user://stages/02.toml"), "")
	assert_eq(DirAccess.get_files_at("user://stages"), ["01.toml"])


func test_the_game_plays_in_the_new_order():
	for file in ["001.toml", "002.toml", "003.toml"]:
		write_file("levels/" + file, LEVEL)
	assert_eq(Native.reorder("user://levels", 3, 0), "")
	var manager := autofree(GameManager.new())
	manager.levels_dir = "user://levels"
	assert_eq(manager.get_levels(), [3, 1, 2])


func test_every_brush_paints_what_picking_finds():
	var file := LEVEL.to_utf8_buffer()
	var library := Native.new_library("user://levels")
	assert_eq(
		library.load(FileAccess.get_file_as_bytes("res://examples/elements/elements.toml")), []
	)
	for brush in Native.supplies(file, library).brushes:
		var cells := [Vector2i(1, 1), Vector2i(2, 1)]
		var stroke := Native.Records.M3Stroke.new()
		stroke.brush = brush
		stroke.cells.assign(cells)
		var described := Native.describe(Native.paint(file, library, stroke).file, library)
		assert_true("board" in described, "%s: %s" % [brush.id, described.problems])
		assert_has(described.board.cells[cells[0]].brushes.map(func(it): return it.id), brush.id)


func test_bad_values_are_refused_in_words():
	var file := LEVEL.to_utf8_buffer()
	for values in [{"moves": -1}, {"colors": 9}, {"name": 3}, {"stars": [-1]}, {"x": 1}]:
		assert_has(Native.change(file, null, values).error, "cannot be")
	assert_has(Native.resize(file, null, Vector2i(4, 300)).error, "cannot be")
	assert_has(Native.set_goal(file, null, "tea", 1).error, "cannot be")
	assert_has(Native.change(file, null, {"moves": 10001}).error, "must be at most 10")
	assert_has(Native.paint(file, null, Native.Records.M3Stroke.new()).error, "is not a stroke")
	assert_eq(Native.describe(PackedByteArray([255, 0, 0]), null).keys(), ["problems"])


func _edited_document() -> Document:
	var document := Document.new(write_file("levels/001.toml", LEVEL))
	document.file = Native.change(document.file, null, {"moves": 12}).file
	return document
