@tool
extends Control
## What the won games had left of the limit.

const Records := preload("../records.gd")
const Widgets := preload("../widgets.gd")

var unit := "moves"
var figures := Records.M3Figures.new():
	set(value):
		figures = value
		queue_redraw()


func _init() -> void:
	custom_minimum_size.x = Widgets.scaled(130)


func _get_tooltip(at: Vector2) -> String:
	var bars := figures.bars
	if bars.is_empty():
		return ""
	var index := clampi(floori(at.x / size.x * bars.size()), 0, bars.size() - 1)
	var low: int = figures.bars_start + index * figures.bar_width
	var amount := (
		str(low) if figures.bar_width == 1 else "%d to %d" % [low, low + figures.bar_width - 1]
	)
	return "%d wins with %s %s left" % [bars[index], amount, unit]


func _draw() -> void:
	var bars := figures.bars
	var ink := Color(Widgets.color(&"font_color"), 0.6)
	var ground := size.y - Widgets.scaled(15)
	draw_line(Vector2(0, ground), Vector2(size.x, ground), Color(ink, 0.3))
	Widgets.write_at_foot(self, "%s left in wins" % unit, HORIZONTAL_ALIGNMENT_CENTER)
	if bars.is_empty():
		return
	var width := size.x / bars.size()
	for index: int in bars.size():
		var height := ceilf((ground - Widgets.scaled(2)) * bars[index] / bars.max())
		var bar := Rect2(floorf(index * width), ground - height, maxf(floorf(width) - 1, 1), height)
		draw_rect(bar, Widgets.color(&"accent_color"))
	Widgets.write_at_foot(self, str(figures.bars_start), HORIZONTAL_ALIGNMENT_LEFT)
	var highest: int = figures.bars_start + bars.size() * figures.bar_width - 1
	Widgets.write_at_foot(self, str(highest), HORIZONTAL_ALIGNMENT_RIGHT)
