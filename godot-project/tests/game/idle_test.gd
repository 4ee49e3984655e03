extends TourCase
## A menu or a board that is left alone comes to rest: no script runs and nothing is drawn anew.

const SETTLING_FRAMES := int(Motion.BREATHING_SECONDS + 2.0) * 60

var _seen := {}


func test_every_screen_comes_to_rest() -> void:
	await tour("en", "usual", _check_rest)


func test_a_battle_that_waits_for_a_drag_comes_to_rest() -> void:
	await launch("--mode orbs --level 2")
	await press("Start")
	await _check_rest("battle")


func _check_rest(stop: String) -> void:
	# A hand moves until it is followed.
	if front().id in _seen or "lesson" in stop:
		return
	_seen[front().id] = true
	board.hint_delay = 0.0
	Engine.time_scale = 8.0
	await frames(SETTLING_FRAMES >> 3)
	Engine.time_scale = 1.0
	var busy := {}
	var nodes := game.find_children("*", "", true, false)
	var poses := nodes.map(_pose_of)
	for each: Node in nodes:
		var is_ours := each.get_script() != null or ClassDB.class_get_api_type(each.get_class()) > 1
		if (
			is_ours
			and each.can_process()
			and (each.is_processing() or each.is_physics_processing())
		):
			busy[each.name] = "processes"
		if each is CanvasItem:
			each.draw.connect(func() -> void: busy[each.name] = "draws", CONNECT_ONE_SHOT)
	await frames(10)
	for index: int in nodes.size():
		if _pose_of(nodes[index]) != poses[index]:
			busy[nodes[index].name] = "moves"
	assert_eq(busy, {}, stop)


func _pose_of(each: Node) -> Array:
	return [each.get_transform(), each.modulate] if each is CanvasItem else []
