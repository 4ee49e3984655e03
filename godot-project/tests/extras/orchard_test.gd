extends OrchardCase
## Building on the map, as a player does it.

const GREEN := &"PrimaryIconButton"


func test_the_first_win_pays_for_the_first_building_which_stays() -> void:
	use_campaign(20, 0)
	await open_map()
	assert_ne(node("Build").theme_type_variation, GREEN)
	assert_eq(texts_in(node("Scarecrow")), ["Scarecrow", "1"])
	await follow("Level1 Start")
	await make_a_move()
	await press("Map")
	assert_eq([stars_to_spend(), node("Build").theme_type_variation], [2, GREEN])
	await tap(point(buttons().Scarecrow))
	await frames(30)
	assert_has(heard(), "star")
	assert_eq([stars_to_spend(), manager.get_stars(1), manager.is_unlocked(2)], [1, 2, true])
	assert_ne(node("Build").theme_type_variation, GREEN)
	await open_map()
	assert_eq([saved(), stars_to_spend()], [{"orchard/scarecrow": 1}, 1])
	assert_eq(node("Scarecrow").get_node("Picture").modulate.a, 1.0)
	assert_true(node("WishingWell").get_node("Picture").modulate.a < 0.6)


func test_the_pin_covers_no_name_or_price() -> void:
	use_campaign(30, 0)
	await launch()
	for won: int in 30:
		win_levels(won)
		await press("Play")
		await frames(3)
		var face: Control = node("Marker").get_node("Pin/Face")
		var head := face.get_global_transform() * (face.size / 2.0)
		var signs := get_tree().get_nodes_in_group(MapMarker.SIGNS)
		assert_true(signs.size() > 0)
		for post: Control in signs:
			assert_false(post.get_global_rect().grow(16.0).has_point(head), "level %d" % (won + 1))
		await press("Back")


func test_the_map_has_one_count_of_stars() -> void:
	use_campaign(10, 10)
	await open_map()
	assert_eq(_star_counts(), ["30"], "those to spend")
	await follow("Build Collect")
	assert_eq(_star_counts(), ["30 / 30"], "the total, once everything is built")


func test_a_win_points_to_the_map_until_something_is_built() -> void:
	use_campaign(20, 0)
	await launch("--level 1")
	await press("Start")
	await make_a_move()
	assert_has(texts_in(node("BuildNote")), "Stars to spend: 2")
	await press("Map")
	await follow("Scarecrow Level2 Start")
	await make_a_move()
	assert_eq([where(), node("BuildNote") == null], ["level/won", true])
	await press("Map")
	assert_eq(node("Build").theme_type_variation, GREEN)


func test_a_press_that_builds_nothing_says_why_and_costs_nothing() -> void:
	use_campaign(20, 1)
	await open_map()
	await follow("Scarecrow Scarecrow HenHouse")
	assert_has(texts_in(node("HenHouse")), "Needs 2 more stars")
	assert_eq(saved(), {"orchard/scarecrow": 1})
	await frames(120)
	assert_has(texts_in(node("HenHouse")), "Hen House")
	await follow("WishingWell Build")
	assert_has(texts_in(node("HenHouse")), "Needs 4 more stars")


func test_a_land_that_is_not_reached_cannot_be_built_on() -> void:
	use_campaign(20, 9)
	await open_map()
	await follow("Build Collect")
	await scroll_to_level(11)
	await click(SyntheticInput.center_of(node("FlowerCart")))
	assert_eq([stars_to_spend(), node("FlowerCart").accessibility_description], [9, "Locked"])
	assert_false(ledger().build(1, 0) or node("Build").theme_type_variation == GREEN)


func test_a_drag_that_begins_on_a_plot_scrolls_and_builds_nothing() -> void:
	use_campaign(20, 2)
	await open_map()
	for gesture: Callable in [swipe, drag]:
		await scroll_to_level(1)
		var before: int = node("Scroll").scroll_vertical
		var start := point(buttons().WishingWell)
		await gesture.call(start, start + Vector2(0, 100), 30)
		await frames(120)
		assert_true(node("Scroll").scroll_vertical <= before - 80, gesture.get_method())
	assert_eq(saved(), {})


func test_thirty_buildings_take_twelve_presses_and_end_at_the_next_level() -> void:
	frame_limit = 20_000
	use_campaign(70, 60)
	other_save().set_value("stars", "data", _stars_for(60, 2))
	await open_map()
	var hammers: int = manager.get_boosters().hammer
	for land: int in 6:
		assert_eq(node("Build").theme_type_variation, GREEN)
		await press("Build")
		assert_has(texts_in(popups.top()), Chapter.at(land).title)
		await press("Collect")
	assert_eq([saved().size(), manager.get_boosters().hammer], [36, hammers + 8])
	await press("Build")
	await frames(60)
	assert_eq([stars_to_spend(), "Level61" in buttons()], [0, true])


func test_after_building_far_back_the_map_returns_to_the_next_level() -> void:
	use_campaign(40, 0)
	# With 18 stars, the tour ends in a chest.
	for stars: int in [7, 18]:
		other_save().save_game(31, 31, _stars_for(stars, 1), true, true, 0.8, 0.5)
		await open_map()
		await press("Build")
		if stars == 18:
			await press("Collect")
		await frames(60)
		assert_eq(stars_to_spend(), 0)
		assert_near(buttons().Level31[1], 320.0, 2.0)


func test_any_press_skips_to_the_chest_and_leaving_stops_the_building() -> void:
	use_campaign(30, 20)
	await open_map()
	await click(point(buttons().Build))
	await press_key(KEY_SPACE)
	assert_eq([where(), saved().size()], ["map/chest", 6])
	await rest()
	await press("Collect")
	await click(point(buttons().Build))
	await wait_until(func() -> bool: return saved().size() == 7)
	game.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(400)
	await press("Play")
	await frames(400)
	assert_eq([where(), saved().size()], ["map", 7])


func test_the_last_building_opens_the_chest_once() -> void:
	use_campaign(20, 9)
	await open_map()
	var before := manager.get_boosters()
	for site: int in 4:
		ledger().build(0, site)
	await follow("Chest1 Windmill")
	await frames(90)
	assert_eq(where(), "map/chest")
	for text: String in ["Sunny Orchard", "+2", "Hammer", "+1", "Free swap", "More moves"]:
		assert_has(texts_in(popups.top()), text)
	await follow("Collect Chest1 Build")
	before.hammer += 2
	before.free_swap += 1
	before.more_moves += 1
	assert_eq([where(), manager.get_boosters()], ["map", before])


func test_the_keys_and_a_gamepad_reach_and_build_any_plot() -> void:
	use_campaign(20, 2)
	var inputs := {
		press_key: [KEY_LEFT, KEY_UP, KEY_ENTER, KEY_RIGHT],
		pad: [JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_UP, JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT],
	}
	for device_press: Callable in inputs:
		other_save().set_value("orchard", "orchard/windmill", null)
		await open_map()
		var way := []
		for step: int in [0, 1, 1, 1, 1, 1, 2, 1, 3]:
			await device_press.call(inputs[device_press][step])
			await frames(20)
			way.append(str(get_viewport().gui_get_focus_owner().name))
			assert_has(buttons(), way[-1], "the focus is in view")
		var plots := "Scarecrow WishingWell HenHouse AppleCottage Windmill Windmill"
		assert_eq(" ".join(way), "Build %s Chest1 Level3" % plots)
		assert_eq(saved(), {"orchard/windmill": 6})


func test_the_keys_go_on_when_the_plot_in_focus_scrolls_away() -> void:
	use_campaign(40, 2)
	await open_map()
	await press("Scarecrow")
	await scroll_to_level(35)
	await press_key(KEY_RIGHT)
	assert_true(node("Level3").has_focus(true))


func test_plots_and_chests_say_what_they_are_in_the_players_language() -> void:
	use_campaign(20, 1)
	await open_map()
	await press("Scarecrow")
	var said := ["Build", "Scarecrow", "WishingWell", "HenHouse"].map(
		func(it: String) -> String: return node(it).accessibility_description
	)
	assert_eq(said, ["Stars to spend: 2", "Built", "Build for 2 stars", "Needs 2 more stars"])
	await follow("Settings Language German Close")
	assert_eq(node("HenHouse").accessibility_name, "Hühnerhaus")
	assert_has(texts_in(node("HenHouse")), "Hühnerhaus")
	await scroll_to_level(9)
	assert_eq(node("Chest1").accessibility_description, "1 von 5 gebaut")


func test_with_reduced_motion_a_building_only_fades_in() -> void:
	use_campaign(20, 1)
	await open_map()
	await follow("Settings Display ReducedMotion Close")
	await click(point(buttons().Scarecrow))
	var plot: Plot = node("Scarecrow")
	for _frame: int in 70:
		await frames()
		assert_eq(plot.get_node("Picture").scale, Vector2.ONE)
		assert_eq(plot.find_children("*", "Node2D", true, false), [])
	assert_eq(plot.get_node("Picture").modulate.a, 1.0)


func test_the_map_comes_to_rest_after_building() -> void:
	use_campaign(20, 1)
	await launch()
	var of_the_title := get_tree().get_processed_tweens()
	await follow("Play Build")
	await frames(int(Motion.BREATHING_SECONDS + 2.0) * 60)
	assert_eq(saved().size(), 2)
	assert_eq(get_tree().get_processed_tweens().filter(func(it): return it not in of_the_title), [])
	assert_eq(node("Trail").find_children("*", "Node2D", true, false), [])


func test_a_land_comes_to_life_as_it_is_built() -> void:
	use_campaign(20, 7)
	await open_map()
	var land: OrchardLand = node("Windmill").get_parent()
	var green := Chapter.at(0).ground
	var grounds := [land._tinted(green)]
	for site: int in 5:
		ledger().build(0, site)
		assert_true(land._tinted(green).r < grounds[-1].r)
		grounds.append(land._tinted(green))
	assert_eq(grounds[0], ledger().estates[0].plan.bare_ground)
	assert_true(grounds[-1].is_equal_approx(green))


func test_a_land_without_a_plan_is_a_plain_one() -> void:
	use_campaign(20, 9)
	await launch()
	game.get_node("Orchard").ledger = OrchardLedger.new(manager, manager.save_manager, [])
	await press("Play")
	var lands := node("Trail").get_children().filter(func(it: Node) -> bool: return it is Land)
	assert_eq(lands.map(func(it: Land) -> Script: return it.get_script()), [Land, Land])


func test_only_the_pictures_in_view_are_loaded() -> void:
	use_campaign(150, 150)
	await open_map()
	for number: int in [150, 75, 1]:
		await scroll_to_level(number)
		var loaded := 0
		for estate: Estate in ledger().estates:
			for building: Building in estate.buildings:
				loaded += int(ResourceLoader.has_cached(building.picture))
		assert_true(loaded >= 3 and loaded <= 6, "%d at level %d" % [loaded, number])


func test_no_site_covers_a_level_or_another_in_a_chapter_of_any_length() -> void:
	var trail: Trail = add(Trail.new())
	for count: int in range(2, 31):
		var plan: Array[Dictionary] = []
		plan.assign(range(15).map(func(it: int): return {"first": it * count, "count": count}))
		trail.plan = plan
		trail.size = Vector2(512, 0)
		for chapter: int in plan.size():
			var sites := mini(5, floori(count * Estate.SITES_A_LEVEL))
			_check_sites(trail, chapter, OrchardSites.lay_out(trail, chapter, sites))


func _check_sites(trail: Trail, chapter: int, places: Array[Rect2]) -> void:
	var about := "chapter %d of %d levels" % [chapter, trail.plan[chapter].count]
	for place: Rect2 in places:
		assert_true(place.position.x >= 0.0 and place.end.x <= 512.0 and place.size.x > 58.0, about)
		assert_true(place.end.y < trail.border_y(chapter) - 60.0, about)
		assert_true(place.position.y > trail.border_y(chapter + 1), about)
		assert_eq(places.filter(place.grow(-1.0).intersects).size(), 1, about)
		for index: int in trail.plan[chapter].count:
			var stop := trail.level_point(trail.plan[chapter].first + index)
			assert_true(stop.distance_to(stop.clamp(place.position, place.end)) > 30.0, about)


func _stars_for(levels: int, stars: int) -> Dictionary:
	var by_level := {}
	for number: int in range(1, levels + 1):
		by_level[number] = stars
	return by_level


func _star_counts() -> Array:
	var labels := [node("StarTotal"), node("Build").get_node("Stars")]
	return labels.filter(func(it): return it.is_visible_in_tree()).map(func(it): return it.text)
