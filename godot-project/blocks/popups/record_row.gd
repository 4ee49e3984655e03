class_name BlockRecordRow
extends HBoxContainer
## A line of a top ten or of the history. The first three places can have medals.

const MEDALS: Array[Color] = [Color("ffc21f"), Color("c3cde0"), Color("e8965a")]
const MEDAL_RADIUS := 13.0
const STRIPE := Color(1, 0.98, 0.92, 0.55)

var _medal := Color.TRANSPARENT


func _draw() -> void:
	if get_index() % 2 == 0:
		var stripe := StyleBoxFlat.new()
		stripe.bg_color = STRIPE
		stripe.set_corner_radius_all(10)
		draw_style_box(stripe, Rect2(Vector2.ZERO, size))
	if _medal.a > 0.0:
		var center := Vector2(%Place.custom_minimum_size.x, size.y) / 2.0
		draw_circle(center, MEDAL_RADIUS + 1.5, _medal.darkened(0.35), true, -1.0, true)
		draw_circle(center, MEDAL_RADIUS - 0.5, _medal, true, -1.0, true)
		draw_circle(center, MEDAL_RADIUS - 3.5, _medal.lightened(0.35), true, -1.0, true)


## A place that nobody has taken shows only its number.
func show_place(place: int, is_taken: bool, has_medal: bool) -> void:
	%Way.hide()
	%Place.text = str(place)
	%Place.modulate.a = 1.0 if is_taken else 0.5
	if has_medal and place <= MEDALS.size():
		_medal = MEDALS[place - 1]
		%Place.theme_type_variation = &""


## In the history, in place of a number.
func show_way(title: String) -> void:
	%Place.text = ""
	%Place.custom_minimum_size.x = 2.0
	%Way.text = title


func show_record(player: String, result: String, date: String) -> void:
	%Player.text = player
	%Result.text = result
	%Date.text = date
