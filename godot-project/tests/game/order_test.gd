extends GameCase
## Chapters and drafts, as `order.txt` and the levels give them.


func test_chapters_are_as_long_as_the_order_says_and_drafts_are_left_out() -> void:
	use_levels([EASY, EASY, 'status = "draft"\n' + EASY, EASY, EASY])
	write_file("levels/order.txt", "[Start]\n1\n[Secret]\n3\n[]\n2\n4\n5\n")
	win_levels(1)
	await launch()
	assert_eq(manager.get_levels(), [1, 2, 4, 5])
	assert_eq(
		manager.get_chapters(),
		[{"title": "Start", "first": 0, "count": 1}, {"title": "", "first": 1, "count": 3}]
	)
	await press("Play")
	var texts := texts_in(node("Trail"))
	for text: String in ["Start", "Chapter 2", Chapter.at(1).title]:
		assert_has(texts, text)
	assert_false("Secret" in texts)
	await follow("Level2 Start")
	assert_eq(node("Backdrop").texture.resource_path, Chapter.at(1).backdrop)


func test_a_draft_can_be_tried_and_its_seed_fixes_the_deal() -> void:
	use_levels([LONG, 'status = "draft"\nseed = 5\n' + LONG])
	await launch("--level " + ProjectSettings.globalize_path("user://levels/002.toml"))
	await press("Start")
	var dealt := board.board_text()
	await launch("--level 1 --seed 5")
	assert_eq(board.board_text(), dealt)
