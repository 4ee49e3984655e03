class_name StageCard
extends LevelCard
## Whom a stage holds, shown before it starts.

const MOST_PORTRAITS := 6
const ROW := Vector2(312, 88)


## [param number] is 0 for a loose file.
func present(number: int, info: Dictionary) -> void:
	_introduce_stage(number, info)
	%Par.text = (
		tr_n("Three stars: win in %d turn", "Three stars: win in %d turns", info.par) % info.par
	)
	%Par.visible = info.par > 0
	var enemies := []
	for wave: Array in info.waves:
		enemies += wave
	enemies = enemies.slice(-mini(enemies.size(), MOST_PORTRAITS))
	for enemy: Dictionary in enemies:
		var extent := Vector2(minf(ROW.x / enemies.size(), ROW.y), ROW.y)
		%Enemies.add_child(EnemyArt.portrait(enemy, extent))
