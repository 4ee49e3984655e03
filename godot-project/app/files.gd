class_name Files
## Whole files, written and read.


## Returns whether the file now holds [param contents].
static func write(path: String, contents: PackedByteArray) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return false
	file.store_buffer(contents)
	file.close()
	# A full disk may show no sooner.
	return read(path, contents.size() + 1) == contents


## At most its first [param most] bytes, and none if it cannot be read.
static func read(path: String, most: int) -> PackedByteArray:
	var file := FileAccess.open(path, FileAccess.READ)
	return file.get_buffer(mini(file.get_length(), most)) if file else PackedByteArray()
