@tool
extends TestCase
## Godot's Create New Node offers a script's class only if the editor's scan has found its base.


func test_the_editor_knows_every_part_of_the_hud_as_a_control():
	var controls := []
	for type in ProjectSettings.get_global_class_list():
		if ClassDB.class_exists(type.base) and ClassDB.is_parent_class(type.base, "Control"):
			controls.append(String(type["class"]))
	for type in ["BoardBoosters", "BoardGoals", "BoardLimit", "BoardScore", "BoardStars"]:
		assert_has(controls, type)
