class_name LandPlan
extends Resource
## What can be built on one land, and what that earns.

## The name under which the save notes an opened chest, beside the buildings' ids.
const CHEST := "chest"

## One of [constant Chapter.NAMES].
@export var land := ""
## From the land's near end to its far end.
@export var buildings: Array[Building] = []
## How many of each booster the finished land gives, by name. If it is empty, there is no chest.
@export var chest: Dictionary[String, int] = {}
## The ground before anything is built.
@export_color_no_alpha var bare_ground := Color("cdb67f")
## Of the dead trees and stones on it.
@export_color_no_alpha var bare_tint := Color.WHITE


## What is wrong with it, or nothing.
func find_fault() -> String:
	if land not in Chapter.NAMES:
		return 'the land "%s" is not in Chapter.NAMES' % land
	var taken := [CHEST]
	for building: Building in buildings:
		if building == null:
			return "building %d is empty" % taken.size()
		if building.id in taken:
			return 'the id "%s" is taken' % building.id
		if building.find_fault():
			return building.find_fault()
		taken.append(building.id)
	for booster: String in chest:
		if chest[booster] < 1:
			return 'the chest must hold at least one "%s"' % booster
	return ""
