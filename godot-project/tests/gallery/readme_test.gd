extends "showcase.gd"
## The README's pictures, from real play by the bots.

const LEVEL := 14
const SEED := 1
const ANIMATION_FRAMES := 84
const STILL_FRAMES := 6
## The animation shows one frame in this many.
const STEP := 3


func test_the_animation() -> void:
	get_window().size = SHAPES.wide
	await launch("--level %d --seed %d" % [LEVEL, SEED])
	await press("Start")
	for _move: int in 3:
		await make_a_move()
	for _move: int in 2:
		swap_as("expert")
		await rest()
	await frames(90)
	for frame: int in ANIMATION_FRAMES:
		await shoot("play")
		if frame >= STILL_FRAMES:
			swap_as("expert")
		await frames(STEP - 1)


func test_the_modes() -> void:
	for play: Callable in [play_swap, play_orbs, play_blocks]:
		await play.call("en")
		await shoot("modes")
