extends RefCounted
## What the HUD nodes have in common.


## Moves [param handlers], by the names of their signals, from one object to another.
static func rewire(old: Variant, new: Object, handlers: Dictionary[StringName, Callable]) -> void:
	for event: StringName in handlers:
		if is_instance_valid(old):
			old.disconnect(event, handlers[event])
		if new:
			new.connect(event, handlers[event])


## Jumps to [param swell] times the size and springs back, unless the board's motion is reduced.
static func bump(control: Control, swell: float, board: GameBoard) -> void:
	if board and not board.reduced_motion and control.is_inside_tree():
		control.pivot_offset_ratio = Vector2(0.5, 0.5)
		var tween := control.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		tween.tween_property(control, "scale", Vector2.ONE, 0.3).from(Vector2.ONE * swell)


static func picture(parent: Control, node_name: String, texture: Texture2D = null) -> TextureRect:
	var rect := TextureRect.new()
	rect.name = node_name
	rect.texture = texture
	rect.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	rect.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	rect.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	rect.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(rect)
	return rect


## Gives [param control] a fixed [param side], around a point given in fractions of its parent.
static func pin(control: Control, at: Vector2, side: float) -> void:
	for edge: Side in [SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_TOP]:
		var offset := side / 2.0 if edge >= SIDE_RIGHT else -side / 2.0
		control.set_anchor_and_offset(edge, at[edge % 2], offset, true)
