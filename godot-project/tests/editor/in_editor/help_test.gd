@tool
extends TestCase
## Reads each public class's page in Godot's help, as F1 shows it.

## What Godot writes in place of a text that is missing.
const GAP := "There is currently no description"


func test_every_class_and_member_is_described():
	# This is Godot's first start, whose help the addon mends once a user is there. Opening a page
	# waits for Godot to build the help.
	await _page_of("Node")
	await click(Vector2.ZERO)
	await _page_of("Control")
	var types := Array(ClassDB.get_class_list()).filter(_is_public)
	assert_has(types, "GameBoard")
	for type in types:
		var page := await _page_of(type)
		assert_eq(_gaps(page), [], type)
		for member in _members(type):
			assert_true(member in page, "%s.%s is not on the page" % [type, member])


func _is_public(type: String) -> bool:
	var is_ours := ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	return is_ours and not type.begins_with("MatchThree")


func _members(type: String) -> Array:
	var members := ClassDB.class_get_signal_list(type, true)
	for property in ClassDB.class_get_property_list(type, true):
		if not property.usage & PROPERTY_USAGE_GROUP:
			members.append(property)
	for method in ClassDB.class_get_method_list(type, true):
		if method.flags & METHOD_FLAG_VIRTUAL or not method.name.begins_with("_"):
			members.append(method)
	return members.map(func(member): return member.name)


func _page_of(type: String) -> String:
	var scripts := EditorInterface.get_script_editor()
	scripts.goto_help("class_name:" + type)
	await frames(2)
	var help := scripts.find_children(type, "EditorHelp", true, false)[0]
	return help.find_children("", "RichTextLabel", false, false)[0].get_parsed_text()


## The line above each gap, which names what lacks its text.
func _gaps(page: String) -> Array:
	var lines := Array(page.split("\n")).filter(func(line): return line.strip_edges() != "")
	var places := range(lines.size()).filter(func(index): return GAP in lines[index])
	return places.map(func(index): return lines[index - 1])
