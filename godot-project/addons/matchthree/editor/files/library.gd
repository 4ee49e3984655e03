@tool
extends RefCounted
## The elements that the levels of a folder share, as they are on disk.

## Its definitions, its problems or a picture are others.
signal changed

const Native := preload("../native.gd")

var folder: String
var path: String
## Empty if there is none.
var file := PackedByteArray()
## While it has any, [member definitions] are the last that were sound.
var problems: Array = []
## What native.gd takes as a library.
var definitions: RefCounted
## Counts the changes.
var version := 0

var _read_error := ""
## When each of the pictures that elements name was last written.
var _times: Dictionary[String, int] = {}


func _init(of_folder: String) -> void:
	folder = of_folder
	definitions = Native.new_library(folder)
	path = definitions.get_path()
	look_at_disk()


func look_at_disk() -> void:
	var outcome := Native.read(path) if FileAccess.file_exists(path) else Native.M3Outcome.new()
	var now := outcome.file
	var error := outcome.error
	if now != file or error != _read_error:
		file = now
		_read_error = error
		problems = [_problem(error)] if error else definitions.load(file)
		_tell()
	var before := _times
	_times = {}
	watch(before.keys())
	if _times != before:
		definitions.forget_pictures()
		_tell()


## Has [method look_at_disk] look at these pictures too.
func watch(paths: Array) -> void:
	for named: String in paths:
		_times.get_or_add(named, _time_of(named))


## Replaces the file if it still is [param expected]. Returns why that failed, or nothing.
func replace(expected: PackedByteArray, wanted: PackedByteArray) -> String:
	look_at_disk()
	if _read_error:
		return _read_error
	if file != expected:
		return "%s: it was changed on disk since, and stays as it is" % path
	var error := Native.write(path, wanted)
	EditorInterface.get_resource_filesystem().update_file(path)
	look_at_disk()
	return error


func _tell() -> void:
	version += 1
	changed.emit()


func _time_of(named: String) -> int:
	return FileAccess.get_modified_time(named) if FileAccess.file_exists(named) else 0


func _problem(message: String) -> Dictionary:
	return {"path": path, "line": 1, "column": 1, "message": message, "help": "", "cells": []}
