class_name OrchardLand
extends Land
## A land that starts bare, and comes to life around each building. It has buttons only for the
## sites that are in view. The chest's site comes after those of the buildings.

signal site_pressed(site: int)

const PLOT_BUTTON := preload("plot.tscn")
const CHEST_BUTTON := preload("chest_button.tscn")
## In the tiles of a chapter's props.
const BARE := preload("art/bare.svg")
const GLOW := preload("art/glow.svg")
const GROWING_SECONDS := 1.1
## How much of a site's growth has passed when it reaches the props this far away.
const SPREAD := 0.6
const SPREAD_DISTANCE := 520.0
## How far beyond the view a site has its button.
const MARGIN := 60.0
const LAWN := Vector2(520, 230)
## How far a tall, a low and a tiny prop reach to the sides and up.
const REACHES: Array[Vector2] = [Vector2(50, 120), Vector2(36, 46), Vector2(0, 14)]

var _ledger: OrchardLedger
var _places: Array[Rect2] = []
var _placed_over := Vector2.ZERO
var _buttons: Dictionary[int, SiteButton] = {}
## From 0 to 1, for each building.
var _grown: PackedFloat32Array = []
var _growing: Dictionary[int, Tween] = {}
var _life := 0.0


func _init(trail: Trail, index: int, is_last: bool, ledger: OrchardLedger) -> void:
	super(trail, index, is_last)
	_ledger = ledger
	_grown.resize(_estate().buildings.size())
	_ledger.changed.connect(_show_state)
	_show_state()


func show_view(view: Rect2) -> void:
	_place_sites()
	for site: int in _grown.size() + int(_estate().has_chest()):
		var is_in_view := view.grow(MARGIN).intersects(_places[site])
		if is_in_view and site not in _buttons:
			_add_button(site)
		if is_in_view:
			_buttons[site].place(_places[site])
		elif site in _buttons:
			_buttons[site].free()
			_buttons.erase(site)


## Null if it is out of view.
func button_at(site: int) -> SiteButton:
	return _buttons.get(site)


## Shows a building, which has just been paid for, going up.
func raise(site: int) -> void:
	_set_growth(0.0, site)
	_growing[site] = create_tween().set_speed_scale(Motion.speed)
	_growing[site].tween_interval(Plot.PAYING_SECONDS)
	_growing[site].tween_method(_set_growth.bind(site), 0.0, 1.0, GROWING_SECONDS)
	if site in _buttons:
		(_buttons[site] as Plot).raise()


func _estate() -> Estate:
	return _ledger.estates[_index]


func _show_state() -> void:
	# The campaign has changed, and the trail is about to replace this land.
	if _index >= _ledger.estates.size() or _estate().buildings.size() != _grown.size():
		return
	for site: int in _grown.size():
		if site not in _growing or not _growing[site].is_running():
			_set_growth(float(_estate().is_built[site]), site)
	for button: SiteButton in _buttons.values():
		button.show_state(_estate(), _ledger.to_spend)


func _set_growth(growth: float, site: int) -> void:
	if growth != _grown[site]:
		_grown[site] = growth
		_life = 0.0
		for each: float in _grown:
			_life += each / _grown.size()
		queue_redraw()


func _add_button(site: int) -> void:
	var button: SiteButton = (PLOT_BUTTON if site < _grown.size() else CHEST_BUTTON).instantiate()
	button.site = site
	button.pressed.connect(site_pressed.emit.bind(site))
	button.show_state(_estate(), _ledger.to_spend)
	_buttons[site] = button
	add_child(button)


func _place_sites() -> void:
	if _placed_over != _trail.size:
		_placed_over = _trail.size
		_places = OrchardSites.lay_out(_trail, _index, _grown.size())


func _tinted(color: Color) -> Color:
	var bare := _estate().plan.bare_ground
	bare = bare.darkened(0.0 if color == _chapter.ground else 0.16 if color == RIVER else 0.06)
	return bare.lerp(color, _life)


func _draw_on_ground() -> void:
	for site: int in _grown.size():
		var lawn := Rect2(_places[site].get_center() - LAWN / 2.0, LAWN)
		draw_texture_rect(GLOW, lawn, false, Color(_chapter.ground, _grown[site] * (1.0 - _life)))
	super()


func _scatter(top: float, bottom: float) -> void:
	_place_sites()
	super(top, bottom)


## The buildings take its place.
func _landmark() -> Vector3:
	return Vector3(0.0, size.y + 2.0 * OVERSCAN, 1.0)


func _prop_for(plot: Vector3, landmark: Vector3) -> int:
	var tile := super(plot, landmark)
	if tile <= LANDMARK:
		return -1
	var reach := REACHES[0 if tile in TALL else 1 if tile in LOW else 2]
	var taken := Rect2(plot.x - reach.x, plot.y - reach.y, reach.x * 2.0, reach.y)
	for place: Rect2 in _places:
		if place.intersects(taken):
			return -1
	return tile


func _draw_prop(tile: int, foot: Vector2) -> void:
	var growth := _growth_at(foot)
	if growth < 1.0:
		_draw_tile(BARE, tile, foot, 1.0, Color(_estate().plan.bare_tint, 1.0 - growth))
	if growth > 0.0 and Motion.reduced:
		_draw_tile(_chapter.props, tile, foot, 1.0, Color(Color.WHITE, growth))
	elif growth > 0.0:
		var zoom: float = Tween.interpolate_value(
			0.0, 1.0, growth, 1.0, Tween.TRANS_BACK, Tween.EASE_OUT
		)
		_draw_tile(_chapter.props, tile, foot, zoom)


## Life spreads from the building that is nearest along the road.
func _growth_at(foot: Vector2) -> float:
	var site := 0
	while site < _grown.size() - 1 and foot.y < _places[site].position.y + 30.0:
		site += 1
	var delay := SPREAD * minf(foot.distance_to(_places[site].get_center()) / SPREAD_DISTANCE, 1.0)
	return 1.0 if _grown[site] == 1.0 else clampf((_grown[site] - delay) / (1.0 - SPREAD), 0.0, 1.0)
