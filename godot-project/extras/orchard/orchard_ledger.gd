class_name OrchardLedger
extends RefCounted
## What has been built, as the save has it, and the stars that this leaves to spend. Each building
## and chest has a key of its own, so that the changes of two copies of the game add up.

signal changed

const SECTION := "orchard"

## One for each chapter.
var estates: Array[Estate] = []
var to_spend := 0

var _manager: GameManager
var _save: SaveManager
var _plans: Dictionary[String, LandPlan] = {}


func _init(manager: GameManager, save: SaveManager, plans: Array[LandPlan]) -> void:
	_manager = manager
	_save = save
	for plan: LandPlan in plans.filter(is_instance_valid):
		var fault := "another plan has its land" if plan.land in _plans else plan.find_fault()
		if fault:
			push_error("The orchard leaves out the plan %s: %s" % [plan.resource_path, fault])
		else:
			_plans[plan.land] = plan


## [param stars] spares asking [method GameManager.get_progress], if that has just been done.
func read(stars := _manager.get_progress()) -> void:
	var furthest := LevelMap.furthest_in(stars)
	# In one go, as each `get_value` would parse the whole save.
	var file := ConfigFile.new()
	file.parse(_save.export_save().get_string_from_utf8())
	var spent := 0
	var section := _section()
	var no_plan := LandPlan.new()
	estates = []
	for chapter: Dictionary in _manager.get_chapters():
		var land := Chapter.NAMES[estates.size() % Chapter.NAMES.size()]
		var estate := Estate.new(estates.size(), _plans.get(land, no_plan), chapter.count)
		estate.is_reached = chapter.first <= furthest
		spent += _fill_in(estate, file, section)
		estates.append(estate)
	to_spend = maxi(LevelMap.total_of(stars) - spent, 0)
	changed.emit()


## Returns whether it was built just now. Another copy of the game may have been quicker.
func build(chapter: int, site: int) -> bool:
	read()
	var estate := estates[chapter]
	var building := estate.buildings[site]
	if not estate.is_reached or estate.is_built[site] or building.price > to_spend:
		return false
	_save.set_value(_section(), estate.key_of(building.id), building.price)
	read()
	return estates[chapter].is_built[site]


## Returns whether it was opened just now, and its boosters given.
func open_chest(chapter: int) -> bool:
	read()
	var estate := estates[chapter]
	if not estate.is_chest_ready():
		return false
	var is_given := _manager.grant_once(
		estate.plan.chest, _section(), estate.key_of(LandPlan.CHEST)
	)
	read()
	return is_given


func has_built() -> bool:
	return estates.any(func(estate: Estate) -> bool: return true in estate.is_built)


## The first in which something can be built or opened, or null.
func first_with_work() -> Estate:
	for estate: Estate in estates:
		if estate.is_chest_ready() or (false in estate.is_built and estate.sites_for(to_spend)):
			return estate
	return null


## The first that has an empty plot, or null.
func first_unfinished() -> Estate:
	var index := estates.find_custom(func(it: Estate) -> bool: return false in it.is_built)
	return estates[index] if index >= 0 else null


## Returns the stars spent on it. A price that has changed counts in the player's favor.
func _fill_in(estate: Estate, file: ConfigFile, section: String) -> int:
	var spent := 0
	for building: Building in estate.buildings:
		var paid: Variant = file.get_value(section, estate.key_of(building.id), false)
		var is_built: bool = paid is not bool or paid
		estate.is_built.append(is_built)
		if is_built:
			spent += mini(paid, building.price) if paid is int and paid >= 0 else building.price
	var chest: Variant = file.get_value(section, estate.key_of(LandPlan.CHEST), false)
	estate.is_chest_open = chest is not bool or chest
	return spent


func _section() -> String:
	return SECTION + "." + _manager.progress_name if _manager.progress_name else SECTION
