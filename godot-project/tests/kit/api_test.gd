extends TestCase
## What is public stays as it is. `api.txt` lists it: add lines to it, and never change one.

const LIST := "res://tests/kit/api.txt"


func test_nothing_public_has_gone_or_changed_and_all_is_listed():
	var listed := FileAccess.get_file_as_string(LIST).split("\n", false)
	var found := _describe_all()
	for line in listed:
		assert_true(line in found, "gone or changed: " + line)
	for line in found:
		assert_true(line in listed, "add to api.txt: " + line)


func _describe_all() -> Array:
	var lines := []
	for type in ClassDB.get_class_list():
		var is_ours := ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
		if is_ours and not type.begins_with("MatchThree"):
			lines.append("%s extends %s" % [type, ClassDB.get_parent_class(type)])
			lines += _members(type).map(func(member): return "%s %s" % [type, member])
	return lines


func _members(type: String) -> Array:
	var members := []
	for constant in ClassDB.class_get_integer_constant_list(type, true):
		var value := ClassDB.class_get_integer_constant(type, constant)
		members.append("const %s = %d" % [constant, value])
	for property in ClassDB.class_get_property_list(type, true):
		if not property.usage & PROPERTY_USAGE_GROUP:
			var is_fixed := ClassDB.class_get_property_setter(type, property.name) == &""
			members.append("var " + _typed(property) + (" (read only)" if is_fixed else ""))
	for method in ClassDB.class_get_method_list(type, true):
		if method.flags & METHOD_FLAG_VIRTUAL or not method.name.begins_with("_"):
			var word := "static func" if method.flags & METHOD_FLAG_STATIC else "func"
			members.append("%s %s -> %s" % [word, _call(method), _type(method["return"])])
	for event in ClassDB.class_get_signal_list(type, true):
		members.append("signal " + _call(event))
	members.sort()
	return members


func _call(method: Dictionary) -> String:
	var arguments: Array = method.args.map(_typed)
	for index in range(-method.default_args.size(), 0):
		arguments[index] += " = " + var_to_str(method.default_args[index])
	return "%s(%s)" % [method.name, ", ".join(arguments)]


func _typed(value: Dictionary) -> String:
	return "%s: %s" % [value.name, _type(value)]


func _type(value: Dictionary) -> String:
	if value["class_name"]:
		return value["class_name"]
	if value.type == TYPE_NIL:
		return "Variant" if value.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	var is_typed: bool = value.hint in [PROPERTY_HINT_ARRAY_TYPE, PROPERTY_HINT_DICTIONARY_TYPE]
	return type_string(value.type) + ("[%s]" % value.hint_string if is_typed else "")
