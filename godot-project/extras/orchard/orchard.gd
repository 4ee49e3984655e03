extends Extra
## Stars restore the lands of the map: they pay for buildings, and a finished land opens a chest.

const BUILD_BUTTON := preload("build_button.tscn")
const CHEST_POPUP := preload("chest_popup.tscn")
const BuildButton := preload("build_button.gd")
const ChestPopup := preload("chest_popup.gd")
const GLIDE_SECONDS := 0.3
const RETURN_SECONDS := 0.6
## For which a building is watched, when more follow, and when the chest does.
const BETWEEN_SECONDS := 0.55
const ADMIRING_SECONDS := 1.3

## A land that has none of these is green from the start.
@export var plans: Array[LandPlan] = []

var ledger: OrchardLedger

var _build: BuildButton
var _keys: SiteKeys
## Those that are in view, by chapter.
var _lands: Dictionary[int, OrchardLand] = {}

@onready var _map := swap.map
@onready var _trail: Trail = _map.get_node("%Trail")


func _ready() -> void:
	ledger = OrchardLedger.new(swap.manager, save, plans)
	ledger.changed.connect(_show_stars)
	_build = BUILD_BUTTON.instantiate()
	_build.pressed.connect(_do_next)
	_map.add_child(_build)
	_keys = SiteKeys.new(_map, _build)
	add_child(_keys)
	_map.left_of_road = _build
	_trail.make_land = _make_land
	swap.map_opened.connect(_on_map_opened)
	swap.win_opened.connect(_invite_to_build)


func _notification(what: int) -> void:
	# Another copy of the game may have built meanwhile.
	if what == NOTIFICATION_WM_WINDOW_FOCUS_IN and is_node_ready() and swap.screens.current == _map:
		ledger.read.call_deferred()


func _on_map_opened() -> void:
	ledger.read(_map.stars)
	_build.beckon()


## Next only passes through the map, so a player could go on for good without ever building.
func _invite_to_build(popup: SwapWonPopup, game: SwapGame) -> void:
	if game.kind != SwapGame.Kind.CAMPAIGN or ledger.has_built():
		return
	ledger.read()
	var estate := ledger.first_with_work()
	# There is room for one more note after this.
	if estate == null or ledger.has_built() or popup.notes.get_child_count() > 0:
		return
	var building := estate.buildings[estate.sites_for(ledger.to_spend)[0]]
	var title := tr("Stars to spend: %d") % ledger.to_spend
	var note := ExtraNote.make(BuildButton.STAR, title, tr("Build with them on the map"))
	note.name = "BuildNote"
	note.add_picture(load(building.picture), tr(building.title))
	popup.notes.add_child(note)


func _make_land(trail: Trail, chapter: int, is_last: bool) -> Land:
	if ledger.estates.size() != trail.plan.size():
		ledger.read()
	if ledger.estates[chapter].buildings.is_empty():
		return Land.new(trail, chapter, is_last)
	var land := OrchardLand.new(trail, chapter, is_last, ledger)
	land.site_pressed.connect(_on_site_pressed.bind(chapter))
	land.child_entered_tree.connect(_keys.adopt)
	land.tree_exiting.connect(func() -> void: _lands.erase(chapter))
	_lands[chapter] = land
	return land


## The map has one count of stars: those to spend, until nothing is left to spend them on.
func _show_stars() -> void:
	_map.star_total.visible = ledger.first_unfinished() == null
	_build.show_state(ledger.to_spend, ledger.first_with_work() != null)
	_build.show_count(not _map.star_total.visible)


func _on_site_pressed(site: int, chapter: int) -> void:
	var estate := ledger.estates[chapter]
	if site == estate.buildings.size() and estate.is_chest_ready():
		_open_chest(chapter)
	elif site == estate.buildings.size() or not _raise(chapter, site):
		_nudge(chapter, site)
	elif ledger.estates[chapter].is_chest_ready():
		_map.begin_show().tween_callback(_open_chest.bind(chapter)).set_delay(ADMIRING_SECONDS)


## Builds all that the stars pay for in the first land that has work. Else it shows what comes next.
func _do_next() -> void:
	ledger.read()
	var estate := ledger.first_with_work()
	if estate == null:
		_point_ahead()
		return
	var tour := _map.begin_show()
	var sites := estate.sites_for(ledger.to_spend)
	for site: int in sites:
		_visit(tour, estate, site)
		tour.tween_callback(_raise.bind(estate.chapter, site))
		tour.tween_interval(BETWEEN_SECONDS)
	var last_site: int = sites[-1] if sites else estate.buildings.size()
	if sites.is_empty():
		_visit(tour, estate, last_site)
	elif sites.size() == estate.is_built.count(false) or _is_far(estate, last_site):
		tour.tween_interval(ADMIRING_SECONDS - BETWEEN_SECONDS)
	tour.tween_callback(_end_tour.bind(estate, last_site))


func _point_ahead() -> void:
	var estate := ledger.first_unfinished()
	if estate == null:
		_build.tell_all_is_built()
		return
	var site := estate.is_built.find(false)
	var tour := _map.begin_show()
	_visit(tour, estate, site)
	tour.tween_callback(_nudge.bind(estate.chapter, site))
	if _is_far(estate, site):
		tour.tween_callback(_go_back_to_play).set_delay(ADMIRING_SECONDS)


func _visit(tour: Tween, estate: Estate, site: int) -> void:
	tour.tween_callback(_map.glide_to.bind(_height_of(estate, site), GLIDE_SECONDS / Motion.speed))
	tour.tween_interval(GLIDE_SECONDS)


func _end_tour(estate: Estate, last_site: int) -> void:
	var has_opened := _open_chest(estate.chapter)
	if ledger.first_with_work() or not _is_far(estate, last_site):
		return
	if has_opened:
		swap.popups.top().dismissed.connect(_go_back_to_play)
	else:
		_go_back_to_play()


func _go_back_to_play() -> void:
	_map.glide_to(_map.first_focus.get_rect().get_center().y, RETURN_SECONDS / Motion.speed)


## Whether the level to play next is out of sight from there.
func _is_far(estate: Estate, site: int) -> bool:
	var distance := absf(_height_of(estate, site) - _map.first_focus.get_rect().get_center().y)
	return distance > _map.size.y / 2.0 - Trail.STEP


func _height_of(estate: Estate, site: int) -> float:
	var places := OrchardSites.lay_out(_trail, estate.chapter, estate.buildings.size())
	return places[site].get_center().y


func _raise(chapter: int, site: int) -> bool:
	if not ledger.build(chapter, site):
		return false
	var estate := ledger.estates[chapter]
	if chapter in _lands:
		_lands[chapter].raise(site)
		if _lands[chapter].button_at(site):
			_build.pay(_lands[chapter].button_at(site), estate.buildings[site].price)
	var sounds := create_tween().set_speed_scale(Motion.speed)
	sounds.tween_interval(Plot.PAYING_SECONDS)
	sounds.tween_callback(swap.audio.play.bind(&"crate"))
	sounds.tween_callback(swap.audio.play.bind(&"star", estate.is_built.count(true) - 1))
	return true


func _nudge(chapter: int, site: int) -> void:
	if chapter in _lands and _lands[chapter].button_at(site):
		_lands[chapter].button_at(site).nudge()


## Returns false if it is not ready, or has been opened.
func _open_chest(chapter: int) -> bool:
	if not ledger.open_chest(chapter):
		return false
	var popup := swap.popups.open_over(CHEST_POPUP) as ChestPopup
	popup.present(_trail.title_of(chapter), ledger.estates[chapter].plan.chest, swap.manager)
	popup.burst_open.connect(swap.audio.play.bind(&"win"))
	return true
