@tool
extends RefCounted
## A bot's figures in words.

const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")


static func worded(bot: String, figures: Records.M3Figures) -> String:
	if figures.games == 0:
		return ""
	var words := "%s, %d games." % [bot.capitalize(), figures.games]
	var wins := figures.win_rate * figures.games
	if figures.change:
		var points := Array(figures.change).map(
			func(share: float) -> int: return roundi(share * 100)
		)
		words += " Since the pin: %+d points (95%% interval %+d to %+d)." % points
	if wins > 0:
		words += " Three stars in %s of the wins." % Widgets.percent(figures.stars[2] / wins)
	words += " Shuffles in %s of the games." % Widgets.percent(figures.shuffled)
	if figures.losses:
		words += "\n%d lost." % (figures.games - roundi(wins))
	if figures.losses.size() > 1 or (figures.losses and wins == 0):
		words += " That is because %s." % _shares(figures.losses, "{key} ({share})")
	if figures.losses and figures.goals:
		words += " Of those, %s." % ", ".join(figures.goals.map(_goal))
	if figures.near_misses:
		var counts := ", ".join(figures.near_misses.keys())
		words += (
			" With %s more moves, %s are won." % [counts, _shares(figures.near_misses, "{share}")]
		)
	return words


static func _goal(goal: Dictionary) -> String:
	if goal.missed == 0:
		return "none miss {label} {amount}".format(goal)
	var values := [Widgets.percent(goal.missed), goal.label, goal.amount, goal.shortfall]
	return "%s miss %s %d (by %.1f)" % values


static func _shares(shares: Dictionary, pattern: String) -> String:
	var parts: PackedStringArray = []
	for key: Variant in shares:
		parts.append(pattern.format({"key": key, "share": Widgets.percent(shares[key])}))
	return ", ".join(parts)
