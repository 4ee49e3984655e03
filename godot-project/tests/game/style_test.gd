extends GameCase
## At some scales, Godot throws the corners of a thin box with uneven borders across the window.

const WIDTHS := [5, 14, 29, 100]
const HEIGHTS := [8, 12, 14, 16, 21, 32, 58]
## A window of 297 × 371.
const SMALLEST_PERCENT := 58
## Room for shadows and rings.
const REACH := 30.0

var _spilled := {}


func test_no_flat_box_spills_at_any_scale_of_window() -> void:
	var boxes := _flat_boxes()
	assert_true(boxes.size() > 20)
	var canvas := Control.new()
	canvas.draw.connect(_draw_all.bind(boxes))
	add_child(canvas)
	for percent: int in range(SMALLEST_PERCENT, 130, 2) + range(130, 320, 20):
		get_viewport().oversampling_override = percent / 100.0
		canvas.queue_redraw()
		await frames(2)
	get_viewport().oversampling_override = 0.0
	canvas.free()
	assert_eq(_spilled, {})


func _flat_boxes() -> Array:
	var values := []
	var theme: Theme = load("res://ui/theme.tres")
	for type: String in theme.get_stylebox_type_list():
		values += Array(theme.get_stylebox_list(type)).map(theme.get_stylebox.bind(type))
	for path: String in project_files("res://"):
		if path.ends_with(".tscn") and "StyleBoxFlat" in FileAccess.get_file_as_string(path):
			var scene: SceneState = load(path).get_state()
			for index: int in scene.get_node_count():
				for property: int in scene.get_node_property_count(index):
					values.append(scene.get_node_property_value(index, property))
	return values.filter(func(value: Variant) -> bool: return value is StyleBoxFlat)


func _draw_all(boxes: Array) -> void:
	var item := RenderingServer.canvas_item_create()
	for box: StyleBoxFlat in boxes:
		for width: int in WIDTHS:
			for height: int in HEIGHTS:
				var place := Rect2(0, 0, width, height)
				RenderingServer.canvas_item_clear(item)
				box.draw(item, place)
				if not place.grow(REACH).encloses(RenderingServer.debug_canvas_item_get_rect(item)):
					_spilled[box.resource_path] = [place.size, get_viewport().oversampling_override]
	RenderingServer.free_rid(item)
