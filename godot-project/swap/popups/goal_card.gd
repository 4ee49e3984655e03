class_name GoalCard
extends LevelCard
## What a level asks for, or still asks for, shown before it starts or goes on.

signal restart_pressed


func _ready() -> void:
	super()
	%Restart.pressed.connect(restart_pressed.emit)


func present(game: SwapGame) -> void:
	_introduce(game.title(), game.date if game.date else game.info.name, _tip(game))
	%Task.text = _task(game.goals)
	%Goals.set_goals(game.goals)
	%Goals.visible = not game.goals.is_empty()
	%Limit.text = _limit(game)
	%Best.number = game.best_score
	%Best.visible = game.best_score > 0
	%Start.text = tr("Continue") if game.is_under_way() else tr("Start")
	%Restart.visible = game.is_under_way()


func _task(goals: Array) -> String:
	var kinds := {}
	for goal: Dictionary in goals:
		kinds[goal.kind] = true
	var tasks := {
		"": tr("Score as much as you can"),
		"score": tr("Reach the score"),
		"collect": tr("Collect"),
		"score collect": tr("Collect, and reach the score"),
		"ice": tr("Break the ice"),
		"crates": tr("Break the crates"),
		"moss": tr("Clear the moss"),
		"acorns": tr("Bring the acorns down"),
		"specials": tr("Set off special pieces"),
	}
	return tasks.get(" ".join(kinds.keys()), tr("Meet every goal"))


func _limit(game: SwapGame) -> String:
	var seconds := game.seconds_left
	var moves := game.moves_left
	if game.kind == SwapGame.Kind.ENDLESS:
		return tr("at your own pace")
	if seconds >= 0:
		return tr_n("in %d second", "in %d seconds", seconds) % seconds
	return tr_n("in %d move", "in %d moves", moves) % moves


func _tip(game: SwapGame) -> String:
	if game.is_under_way():
		return tr("Your game is just as you left it.")
	if game.kind != SwapGame.Kind.DAILY:
		return game.info.tip
	# A daily level may bring what the campaign has not taught yet.
	var lessons := {
		"ice": tr("Match on top of ice to crack it."),
		"crates": tr("Match beside a crate to break it."),
		"moss": tr("Match beside moss, or it spreads."),
		"acorns": tr("Clear the way below the acorns."),
		"specials": tr("Match four or more to make one."),
	}
	var tips := game.goals.map(func(goal: Dictionary) -> String: return lessons.get(goal.kind, ""))
	return "\n".join(tips.filter(func(tip: String) -> bool: return tip != ""))
