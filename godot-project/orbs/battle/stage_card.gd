class_name OrbStageCard
extends LevelCard
## Whom a stage holds, shown before it starts.

const MOST_PORTRAITS := 5
const ROW := Vector2(312, 104)


## [param number] is 0 for a loose file.
func present(number: int, info: Dictionary) -> void:
	_introduce_stage(number, info)
	%Par.visible = info.par > 0
	if info.par > 0:
		var line := tr_n("Three stars: win in %d turn", "Three stars: win in %d turns", info.par)
		%Par.text = line % info.par
	var counts: Dictionary[Texture2D, int] = {}
	for wave: Array in info.waves:
		for picture: Texture2D in wave.map(EnemyArt.of):
			counts[picture] = counts.get(picture, 0) + 1
	var shown := counts.keys().slice(-mini(counts.size(), MOST_PORTRAITS))
	# All shrink alike, so that a boss stays the largest.
	var whole := Vector2.ZERO
	for picture: Texture2D in shown:
		whole = Vector2(whole.x + picture.get_width(), maxf(whole.y, picture.get_height()))
	var zoom := minf(ROW.x / whole.x, ROW.y / whole.y)
	for picture: Texture2D in shown:
		var portrait := Pictures.fitted(picture, (picture.get_size() * zoom).floor())
		portrait.size_flags_vertical = SIZE_SHRINK_END
		%Enemies.add_child(portrait)
		if counts[picture] > 1:
			_add_count(portrait, counts[picture])


func _add_count(portrait: Control, count: int) -> void:
	var label := Label.new()
	label.text = "×%d" % count
	label.theme_type_variation = &"CountLabel"
	portrait.add_child(label)
	label.set_anchors_and_offsets_preset(PRESET_BOTTOM_RIGHT, PRESET_MODE_MINSIZE)
