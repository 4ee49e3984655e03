extends GameCase
## Deleting the folder of an extra breaks nothing else.


func test_nothing_outside_an_extras_folder_names_its_files_or_its_classes() -> void:
	var folders := DirAccess.get_directories_at(Extra.FOLDER)
	assert_true(folders.size() > 0)
	var texts := {}
	for path: String in project_files("res://"):
		texts[path] = FileAccess.get_file_as_string(path)
	for folder: String in folders:
		var own := Extra.FOLDER + folder + "/"
		var names := ["extras/%s/" % folder, "../%s/" % folder]
		for script: Dictionary in ProjectSettings.get_global_class_list():
			if script.path.begins_with(own):
				names.append("\\b%s\\b" % script["class"])
		var mention := RegEx.create_from_string("|".join(names).replace("..", "\\.\\."))
		for path: String in texts:
			assert_true(path.begins_with(own) or not mention.search(texts[path]), path + own)
