class_name Estate
extends RefCounted
## How far the land of one chapter has been built. A site is a building's index.

## A short chapter has room, and stars, for only the first few buildings.
const SITES_A_LEVEL := 0.6

var chapter: int
var plan: LandPlan
var buildings: Array[Building]
var is_built: Array[bool] = []
var is_reached := false
var is_chest_open := false

var _prefix: String


func _init(index: int, land_plan: LandPlan, level_count: int) -> void:
	chapter = index
	plan = land_plan
	buildings = plan.buildings.slice(0, floori(level_count * SITES_A_LEVEL))
	# A land that comes round again is built anew.
	var lap := floori(float(index) / Chapter.NAMES.size()) + 1
	_prefix = plan.land + ("/" if lap == 1 else ".%d/" % lap)


## In the save.
func key_of(id: String) -> String:
	return _prefix + id


func has_chest() -> bool:
	return not buildings.is_empty() and not plan.chest.is_empty()


func is_chest_ready() -> bool:
	return has_chest() and not is_chest_open and false not in is_built


## The sites that [param stars] pay for together, from the near end.
func sites_for(stars: int) -> Array[int]:
	var sites: Array[int] = []
	for site: int in buildings.size():
		if is_reached and not is_built[site] and buildings[site].price <= stars:
			stars -= buildings[site].price
			sites.append(site)
	return sites
