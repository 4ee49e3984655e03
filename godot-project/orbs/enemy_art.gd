class_name EnemyArt
## The pictures of enemies, as [OrbBattle] describes them.

const ELEMENTS: Dictionary[int, String] = {
	OrbBoard.ORB_FIRE: "fire",
	OrbBoard.ORB_WOOD: "wood",
	OrbBoard.ORB_WATER: "water",
	OrbBoard.ORB_LIGHT: "light",
	OrbBoard.ORB_DARK: "dark",
}


static func of(enemy: Dictionary) -> Texture2D:
	return load(
		"res://orbs/enemies/%s%s.svg" % [ELEMENTS[enemy.element], "_boss" if enemy.boss else ""]
	)


static func fitted(texture: Texture2D, extent: Vector2) -> TextureRect:
	var picture := TextureRect.new()
	picture.texture = texture
	picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	picture.stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED
	picture.custom_minimum_size = extent
	picture.mouse_filter = Control.MOUSE_FILTER_IGNORE
	return picture
