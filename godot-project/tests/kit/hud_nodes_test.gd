extends BoardCase
## The addon's HUD nodes, pointed at a board and given nothing else.


func pointed(part: Control) -> Control:
	part.board = board
	return add(part)


func test_they_follow_a_game_and_the_next():
	var limit := pointed(BoardLimit.new())
	var score := pointed(BoardScore.new())
	var stars := pointed(BoardStars.new())
	var goals := pointed(BoardGoals.new())
	await start("stars = [10, 50, 90]\n" + SMALL)
	await play_suggested()
	await frames(30)
	var lit := stars.find_children("Star?", "", true, false).map(
		func(star): return star.texture == stars.full_star
	)
	assert_eq([limit.text, score.text, lit], ["8", "50", [true, true, false]])
	assert_eq(goals.find_child("Count", true, false).text, "8950")
	await start(SMALL.replace("moves = 9", "seconds = 70").replace("score = 9000", ""))
	assert_eq([limit.text, score.text, stars.visible], ["1:10", "0", false])
	assert_eq(goals.get_child_count(), 0)


func test_one_that_comes_late_or_changes_its_board_shows_that_game():
	await start(SMALL)
	var limit := pointed(BoardLimit.new())
	assert_eq(limit.text, "9")
	var other := add_board()
	other.start_from_text(open_level(5, 4, "unlimited = true"), 1)
	limit.board = other
	await play_suggested()
	assert_eq(limit.text, "∞")


func test_boosters_are_free_on_a_bare_board_and_a_second_press_puts_one_away():
	var bar := pointed(BoardBoosters.new())
	await start(SMALL)
	for aimed in ["hammer", ""]:
		bar.get_node("Hammer").pressed.emit()
		assert_eq(board.get_aimed_booster(), aimed)
	bar.get_node("MoreMoves").pressed.emit()
	assert_eq(board.get_moves_left(), 14)
