extends OrchardCase
## What has been built outlasts all that can happen to a save, a campaign or the prices.


func test_each_released_save_opens_with_all_its_stars_to_spend() -> void:
	for file: String in DirAccess.get_files_at("res://tests/kit/saves"):
		if file.get_extension() == "cfg":
			var text := FileAccess.get_file_as_string("res://tests/kit/saves/" + file)
			write_file(SAVE_PATH.get_file(), text)
			var total := 0
			for stars: int in other_save().load_game().stars.values():
				total += stars
			await launch()
			game.get_node("%SwapMode").show_map()
			assert_true(total > 0, file)
			assert_eq(stars_to_spend(), total, file)


func test_a_stale_copy_spends_no_star_twice_and_catches_up() -> void:
	use_campaign(20, 2)
	await open_map()
	other_save().set_value("orchard", "orchard/hen_house", 4)
	await follow("HenHouse")
	assert_eq([saved().size(), stars_to_spend()], [1, 2])
	other_save().set_value("orchard", "orchard/scarecrow", 1)
	await press("WishingWell")
	assert_eq([saved().size(), stars_to_spend()], [2, 1])
	other_save().set_value("stars", "data", {1: 3, 2: 3, 3: 3})
	game.propagate_notification(NOTIFICATION_WM_WINDOW_FOCUS_IN)
	await frames(2)
	assert_eq(stars_to_spend(), 4)


func test_a_chest_that_another_copy_has_opened_gives_nothing() -> void:
	await _finish_the_first_land()
	var before := manager.get_boosters()
	other_save().set_value("orchard", "orchard/chest", true)
	await press("Chest1")
	assert_eq([where(), manager.get_boosters()], ["map", before])


func test_a_chest_waits_after_a_kill_and_is_kept_after_one_in_its_ceremony() -> void:
	await _finish_the_first_land()
	var hammers: int = manager.get_boosters().hammer
	await open_map()
	await press("Build")
	assert_eq(where(), "map/chest")
	await open_map()
	await press("Chest1")
	assert_eq([where(), manager.get_boosters().hammer], ["map", hammers + 2])


func test_a_chests_boosters_and_its_key_are_saved_in_one_write() -> void:
	await _finish_the_first_land()
	var chest := ledger().estates[0].plan.chest
	chest.bomb = 3
	var wanted := manager.get_boosters()
	for booster: String in chest:
		wanted[booster] += chest[booster]
	var before := FileAccess.get_file_as_string(SAVE_PATH)
	assert_true(ledger().open_chest(0))
	chest.erase("bomb")
	assert_eq(FileAccess.get_file_as_string(SAVE_PATH + ".old"), before, "the save before this one")
	await open_map()
	assert_eq([manager.get_boosters(), saved().get("orchard/chest")], [wanted, true])


func test_buildings_are_exported_cleared_and_imported_with_the_stars() -> void:
	use_campaign(20, 2)
	device.chosen_file = "user://progress.cfg"
	await open_map()
	await follow("WishingWell Settings More Export Clear Erase Play")
	assert_eq([stars_to_spend(), node("WishingWell").get_node("Picture").modulate], [0, Plot.FAINT])
	await follow("Settings More Import Erase Play")
	assert_eq([stars_to_spend(), node("WishingWell").accessibility_description], [4, "Built"])


func test_an_edited_value_keeps_its_building_and_costs_at_most_the_price() -> void:
	use_campaign(20, 2)
	await open_map()
	for value: Variant in [true, "yes", -7, 4.5, 9000, 1 << 62, [], {4: 4}, Vector2.ONE]:
		other_save().set_value("orchard", "orchard/hen_house", value)
		ledger().read()
		assert_eq([ledger().estates[0].is_built[2], stars_to_spend()], [true, 2], str(value))
	other_save().set_value("orchard", "orchard/hen_house", false)
	other_save().set_value("orchard", "orchard/gone", 3)
	await press("Scarecrow")
	assert_eq([stars_to_spend(), saved()["orchard/gone"]], [5, 3])


func test_fewer_stars_than_were_spent_take_no_building_away() -> void:
	await _finish_the_first_land()
	other_save().set_value("stars", "data", {1: 1})
	ledger().read()
	assert_eq([stars_to_spend(), ledger().estates[0].is_built.count(true)], [0, 5])


func test_a_changed_price_counts_in_the_players_favor() -> void:
	use_campaign(20, 2)
	await open_map()
	await press("HenHouse")
	for price_and_left: Array in [[9, 2], [1, 5]]:
		var plan := _first_plan()
		plan.buildings[2].price = price_and_left[0]
		plan.buildings.reverse()
		var changed := _ledger_of([plan])
		assert_eq([changed.to_spend, changed.estates[0].is_built[2]], [price_and_left[1], true])


func test_chapters_can_be_renamed_reordered_and_shortened() -> void:
	use_campaign(20, 20)
	await open_map()
	await follow("Build Collect")
	var levels := range(20, 0, -1).map(str)
	for length_and_left: Array in [[4, 57], [1, 60], [10, 42]]:
		var order := ["[Other]"] + levels
		order.insert(length_and_left[0] + 1, "[Names]")
		write_file("levels/order.txt", "\n".join(order))
		await open_map()
		assert_eq(stars_to_spend(), length_and_left[1])
		assert_false(false in ledger().estates[0].is_built or ledger().open_chest(0))


func test_a_land_that_comes_round_again_is_built_anew() -> void:
	use_campaign(160, 152)
	await open_map()
	await press("Scarecrow")
	assert_eq([saved(), ledger().estates[0].is_built[0]], [{"orchard.2/scarecrow": 1}, false])


func test_another_campaign_has_an_orchard_of_its_own() -> void:
	await _finish_the_first_land()
	manager.progress_name = "winter"
	other_save().set_value("stars.winter", "data", {1: 2})
	assert_true(ledger().build(0, 0))
	assert_eq([saved("orchard.winter"), stars_to_spend()], [{"orchard/scarecrow": 1}, 1])


func test_a_faulty_plan_is_named_and_its_land_is_green() -> void:
	use_campaign(20, 2)
	await launch()
	for fault: Array in [
		["id", "hen house", "must be made of"],
		["id", "windmill", "is taken"],
		["id", "chest", "is taken"],
		["price", -1, "below 0"],
		["picture", "res://none.svg", "is missing"],
	]:
		var plan := _first_plan()
		plan.buildings[0].set(fault[0], fault[1])
		expect_error(fault[2])
		assert_eq(_ledger_of([plan]).estates[0].buildings, [])


func test_every_land_has_five_buildings_that_two_stars_a_level_pay_for() -> void:
	use_campaign(Chapter.NAMES.size() * 10, 0)
	await open_map()
	var titles := {}
	for estate: Estate in ledger().estates:
		var total := 0
		for building: Building in estate.buildings:
			total += building.price
			titles[building.title] = true
		assert_true(total <= 20 and estate.buildings[0].price <= 2, estate.plan.land)
		assert_true(estate.has_chest() and manager.get_boosters().has_all(estate.plan.chest.keys()))
	assert_eq(titles.size(), Chapter.NAMES.size() * 5)


## It leaves the chest closed, and in view.
func _finish_the_first_land() -> void:
	use_campaign(20, 8)
	await open_map()
	for site: int in 5:
		assert_true(ledger().build(0, site))


func _first_plan() -> LandPlan:
	return game.get_node("Orchard").plans[0].duplicate_deep(Resource.DEEP_DUPLICATE_INTERNAL)


func _ledger_of(plans: Array[LandPlan]) -> OrchardLedger:
	var made := OrchardLedger.new(manager, manager.save_manager, plans)
	made.read()
	return made
