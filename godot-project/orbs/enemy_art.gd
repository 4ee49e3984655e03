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
