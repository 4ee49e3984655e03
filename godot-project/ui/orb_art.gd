class_name OrbArt
## The addon's orbs, where there is no board to ask.


static func of(which: int) -> Texture2D:
	var board := OrbBoard.new()
	var picture := board.get_orb_texture(which)
	board.free()
	return picture
