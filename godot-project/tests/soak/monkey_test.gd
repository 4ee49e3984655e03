extends MonkeyCase
## The monkey at length.

const INPUTS := 100_000
## Each of these must get at least this share of the inputs, or the run proves little.
const GAMES: Array[String] = ["level", "orb_battle", "blocks"]
const LEAST_SHARE := 0.02


func test_the_game_takes_input_and_shows_its_state_after_any_input():
	var per_tenth := INPUTS * argument("percent", 100) / 1000
	await begin(argument("seed", 1))
	for tenth in range(1, 11):
		await rampage(per_tenth)
		if not failures:
			await assert_takes_input()
		if failures:
			return
		print("%d inputs" % (tenth * per_tenth))
	visits.sort()
	print("Inputs by screen and popup: ", visits)
	for id in GAMES:
		assert_true(visits.get(id, 0) >= 10 * per_tenth * LEAST_SHARE, id)
