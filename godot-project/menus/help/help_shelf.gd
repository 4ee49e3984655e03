class_name HelpShelf
extends VBoxContainer
## Many elements on one page of the help: a button for each, over the entry of the chosen one.

const COLUMNS := 5
const MOST := 4 * COLUMNS
const BUTTON_SIZE := Vector2(76, 68)
const ICON_SIZE := 56

var _row: HelpRow


## They are as in a level's info, and at most [constant MOST].
func _init(elements: Array) -> void:
	var grid := GridContainer.new()
	grid.columns = COLUMNS
	grid.size_flags_horizontal = SIZE_SHRINK_CENTER
	grid.add_theme_constant_override(&"h_separation", 8)
	grid.add_theme_constant_override(&"v_separation", 4)
	add_child(grid)
	add_theme_constant_override(&"separation", 12)
	var group := ButtonGroup.new()
	for element: Dictionary in elements:
		var entry := HelpPages.new().of_element(element)
		var button := Button.new()
		button.name = element.name.to_pascal_case()
		button.accessibility_name = entry[1]
		button.icon = element.icon
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
		button.theme_type_variation = &"BoosterSlot"
		button.add_theme_constant_override(&"icon_max_width", ICON_SIZE)
		button.custom_minimum_size = BUTTON_SIZE
		button.toggle_mode = true
		button.button_group = group
		button.toggled.connect(_on_toggled.bind(entry))
		button.focus_entered.connect(button.set_pressed.bind(true))
		grid.add_child(button)
	(grid.get_child(0) as Button).button_pressed = true


func _on_toggled(is_chosen: bool, entry: Array) -> void:
	if is_chosen:
		if _row:
			_row.free()
		_row = HelpRow.compact(entry)
		add_child(_row)
