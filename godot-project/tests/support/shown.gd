class_name Shown
## Reads a board off its nodes, by where they are drawn and which tile they show, and words its
## state in the same way.

const TILE_SIZE := 128.0
const ORB_ROW := 9
## Names the picture of a sprite that shows no tile.
const SHOWS := &"_shows"

static var tiles := _name_tiles()


static func nodes(board: Control, type: String) -> Array[Node]:
	return board.find_children("*", type, true, false).filter(
		func(node): return node.is_visible_in_tree()
	)


static func pieces(board: GameBoard) -> Array:
	var drawn := []
	for sprite: Sprite2D in nodes(board, "Sprite2D"):
		var is_solid := sprite.modulate == Color.WHITE and sprite.region_rect.size.x == TILE_SIZE
		var seen := _describe(board, sprite)
		if sprite is Piece and _is_own_block(sprite.get_token()):
			continue
		if sprite is Piece:
			if number_on(sprite):
				seen += " counting " + number_on(sprite)
			drawn.append(seen if is_solid else "faded " + seen)
		elif is_solid and not sprite.has_meta(SHOWS) and tiles.has(_tile_of(sprite)):
			drawn.append(seen)
	drawn += _own_blocks(board).filter(_has_a_picture.bind(board)).map(str)
	drawn.sort()
	return drawn


## The digits that move with a piece.
static func number_on(piece: Piece) -> String:
	var number := ""
	for seat: RemoteTransform2D in piece.find_children("*", "RemoteTransform2D", true, false):
		var picture: String = seat.get_node(seat.remote_path).get_meta(SHOWS, "")
		if picture.begins_with("Digit"):
			number += str(picture.to_int())
	return number


## Every sprite, whatever it shows. Two boards that look the same have the same.
static func sprites(board: GameBoard) -> Array:
	var drawn := []
	for sprite: Sprite2D in nodes(board, "Sprite2D"):
		var place := board.get_global_transform().affine_inverse() * sprite.global_position
		var picture = sprite.get_token() if sprite is Piece else sprite.get_meta(SHOWS, "")
		var pose := [place.snappedf(0.5), sprite.scale.snappedf(0.01), sprite.modulate]
		drawn.append(str(picture, sprite.region_rect, pose, sprite.self_modulate))
	drawn.sort()
	return drawn


static func pieces_wanted(board: GameBoard) -> Array:
	var wanted := _own_blocks(board).map(str)
	var level := board.get_level_info()
	for index in level.columns * level.rows:
		var cell := Vector2i(index % level.columns, index / level.columns)
		var info := board.get_cell_info(cell)
		var place := " at %s" % board.get_cell_center(cell)
		if info.token not in ["_", "#"] and not _is_own_block(info.token):
			var countdown := " counting %d" % info.countdown if info.countdown >= 0 else ""
			wanted.append(info.token + place + countdown)
		if info.ice:
			wanted.append("ice %d%s" % [info.ice, place])
		if info.vine:
			wanted.append("vine" + place)
	wanted.sort()
	return wanted


static func orbs(board: OrbBoard) -> Array:
	var drawn := []
	for orb: Piece in nodes(board, "Piece"):
		var is_at_rest := orb.scale.is_equal_approx(Vector2.ONE) and orb.modulate == Color.WHITE
		drawn.append(("" if is_at_rest else "moving ") + _describe(board, orb))
	drawn.sort()
	return drawn


static func orbs_wanted(board: OrbBoard) -> Array:
	var wanted := []
	var rows := board.board_text().split("/")
	for row in rows.size():
		for column in rows[row].length():
			if rows[row][column] != "_":
				var center := board.get_cell_center(Vector2i(column, row))
				wanted.append("orb %s at %s" % [rows[row][column], center])
	wanted.sort()
	return wanted


## It has no tile. Which picture it has is left to the tests that compare two boards.
static func _is_own_block(token: String) -> bool:
	return token not in ["_", "#"] and tiles.find_key(token) == null


## The centers of their cells.
static func _own_blocks(board: GameBoard) -> Array:
	var centers := []
	var rows := board.board_text().split("\n")
	for row in rows.size():
		var tokens := rows[row].split(" ", false)
		for column in tokens.size():
			if _is_own_block(tokens[column]):
				centers.append(board.get_cell_center(Vector2i(column, row)))
	return centers


static func _has_a_picture(center: Vector2, board: GameBoard) -> bool:
	var at := board.get_global_transform() * center
	var is_own := func(it):
		return _is_own_block(it.get_token()) if it is Piece else it.has_meta(SHOWS)
	var covers := func(it): return it.get_rect().has_point(it.to_local(at))
	return nodes(board, "Sprite2D").filter(is_own).any(covers)


static func _describe(board: Control, sprite: Sprite2D) -> String:
	var place := board.get_global_transform().affine_inverse() * sprite.global_position
	return "%s at %s" % [tiles.get(_tile_of(sprite)), place.snappedf(0.5)]


static func _tile_of(sprite: Sprite2D) -> Vector2i:
	return Vector2i(sprite.region_rect.position / TILE_SIZE)


static func _name_tiles() -> Dictionary:
	var names := {
		Vector2i(0, 5): "@", Vector2i(0, 7): "vine", Vector2i(1, 7): "M", Vector2i(2, 7): "A"
	}
	for column in 6:
		names[Vector2i(column, 6)] = ["ice 1", "ice 2", "ice 3", "C1", "C2", "C3"][column]
		names[Vector2i(column, ORB_ROW)] = "orb " + "RHYGBP"[column]
	for column in 9:
		for row in 5:
			names[Vector2i(column, row)] = (
				"ROYGBPTW".substr(column, 1) + ["", "-", "|", "*", "+"][row]
			)
	return names
