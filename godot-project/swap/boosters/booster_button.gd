class_name BoosterButton
extends Button
## A booster's picture, and how many the player has.

const FADED := Color(1, 1, 1, 0.55)

@export var booster := ""


func show_stock(count: int) -> void:
	$Count.text = str(count)
	accessibility_description = str(count)
	self_modulate = Color.WHITE if count > 0 else FADED
	$Count.theme_type_variation = &"StockLabel" if count > 0 else &"EmptyStockLabel"
