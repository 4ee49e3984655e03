@tool
extends Control
## The win rate that each limit would give. The dot is the level's own.

const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")
const MOST_POINTS := 100

var figures := Records.M3Figures.new():
	set(value):
		figures = value
		queue_redraw()


func _init() -> void:
	custom_minimum_size.x = Widgets.scaled(110)


func _get_tooltip(at: Vector2) -> String:
	var count := figures.curve.size()
	if count == 0:
		return ""
	var moves := clampi(roundi(at.x / size.x * count), 1, count)
	return "%s wins with %d moves" % [Widgets.percent(figures.curve[moves - 1]), moves]


func _draw() -> void:
	for rate: float in [0.0, 0.5, 1.0]:
		var y := _point(0, rate).y
		draw_line(Vector2(0, y), Vector2(size.x, y), Color(Widgets.color(&"font_color"), 0.15))
	Widgets.write_at_foot(self, "wins by moves", HORIZONTAL_ALIGNMENT_CENTER)
	var count := figures.curve.size()
	if count == 0:
		return
	var line: PackedVector2Array = [_point(0, 0)]
	for index: int in range(0, count, ceili(float(count) / MOST_POINTS)):
		line.append(_point(index + 1, figures.curve[index]))
	draw_polyline(line, Widgets.color(&"accent_color"), Widgets.scaled(1.5), true)
	var own := _point(figures.moves, figures.win_rate)
	draw_circle(own, Widgets.scaled(3.5), Widgets.color(&"mono_color"), true, -1.0, true)
	Widgets.write_at_foot(self, str(count), HORIZONTAL_ALIGNMENT_RIGHT)


func _point(moves: int, rate: float) -> Vector2:
	var y := lerpf(size.y - Widgets.scaled(15), Widgets.scaled(4), rate)
	return Vector2(size.x * moves / maxi(figures.curve.size(), 1), y)
