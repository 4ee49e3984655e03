class_name OrchardSites
## Where a land's buildings and chest stand: beside the road, and within a phone's width.

const PLOT := Vector2(160, 172)
const CHEST := Vector2(76, 84)
## From the middle of the map to that of a plot, at most and at least.
const FAR := 174.0
const NEAR := 128.0
const CHEST_OUT := 208.0
## From the middle of the road to that of a plot, where there is room.
const SETBACK := 196.0
## Left to the signs at the land's two ends.
const NEAR_END := 80.0
const FAR_END := 50.0
const STOP_RADIUS := 33.0
const SHRINKING := 0.97


## A place for each of [param count] buildings, from the near end, and then one for the chest.
static func lay_out(trail: Trail, chapter: int, count: int) -> Array[Rect2]:
	var places: Array[Rect2] = []
	var middle := trail.size.x / 2.0
	var length: float = (trail.plan[chapter].count + 1) * Trail.STEP - NEAR_END - FAR_END
	var extent := PLOT * minf(length / count / PLOT.y, 1.0)
	var center := Vector2.ZERO
	for site: int in count:
		center.y = trail.border_y(chapter) - NEAR_END - length * (site + 0.5) / count
		var left := _room(trail, Vector2(middle - FAR, center.y))
		var right := _room(trail, Vector2(middle + FAR, center.y))
		var out := clampf(FAR + SETBACK - maxf(left, right), NEAR, FAR)
		center.x = middle + (out if right > left else -out)
		var place := Rect2(center - extent / 2.0, extent)
		places.append(_clear_of_stops(trail, place, right > left))
	center.x = middle - signf(center.x - middle) * CHEST_OUT
	places.append(Rect2((center - CHEST / 2.0).round(), CHEST))
	return places


## Where the road crosses the middle, a plot shrinks toward the map's edge.
static func _clear_of_stops(trail: Trail, place: Rect2, is_right: bool) -> Rect2:
	var anchor := Vector2(place.end.x if is_right else place.position.x, place.get_center().y)
	for index: int in trail.levels_in(place, STOP_RADIUS):
		var stop := trail.level_point(index)
		while stop.distance_to(stop.clamp(place.position, place.end)) < STOP_RADIUS:
			place = Rect2(anchor.lerp(place.position, SHRINKING), place.size * SHRINKING)
	return Rect2(place.position.round(), place.size.floor())


## How near the road comes to a plot around [param center].
static func _room(trail: Trail, center: Vector2) -> float:
	var reach := Vector2(0.0, PLOT.y * 0.4)
	return minf(trail.distance_to_road(center - reach), trail.distance_to_road(center + reach))
