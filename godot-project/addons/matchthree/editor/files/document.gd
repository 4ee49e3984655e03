@tool
extends RefCounted
## One open level: the bytes that it has now, and those that it has on disk.

signal changed

const Native := preload("../native.gd")

var path: String
var file: PackedByteArray:
	set(bytes):
		file = bytes
		changed.emit()
## What was on disk when this was last loaded or saved.
var base: PackedByteArray
## What was on disk when [method look_at_disk] last looked.
var on_disk: PackedByteArray
## Why the file could not be read then.
var read_error := ""


func _init(level_path: String) -> void:
	path = level_path
	look_at_disk()
	base = on_disk
	file = on_disk


func is_unsaved() -> bool:
	return file != base


## Whether someone else has changed the file since this was loaded or saved.
func is_outdated() -> bool:
	return on_disk != base and read_error.is_empty()


## Returns whether there is news.
func look_at_disk() -> bool:
	var outcome := Native.read(path)
	var before := [on_disk, read_error]
	on_disk = outcome.file
	read_error = outcome.error
	if on_disk == file and read_error.is_empty():
		base = on_disk
	return before != [on_disk, read_error]


## Takes note of the file on disk, so that saving may replace it.
func accept_disk() -> void:
	base = on_disk
	changed.emit()


## Returns why it failed, or nothing.
func save() -> String:
	look_at_disk()
	var error := ""
	if is_outdated():
		error = "%s: it was changed on disk, and is not saved until you choose a version" % path
	elif read_error and FileAccess.file_exists(path):
		error = read_error
	elif is_unsaved() or read_error:
		error = Native.write(path, file)
		look_at_disk()
	changed.emit()
	return error
