class_name BlocksScreen
extends Screen
## The well with its HUD, and the keys, gestures and buttons that steer it.

signal restart_pressed

const PLAQUE_GAP := 6.0
## From this height on, all plaques fit on one side of the well, if the keys' legend is not there.
const ROOMY := 860.0
## From this height on, the plaques stand above the well, which gets their width.
const TALL := 940.0
## The opacity of the buttons in a replay, where they do nothing.
const IDLE_PAD := 0.3

var _bindings: BlockBindings

@onready var well: BlockWell = %Well
@onready var hud: BlocksHud = %Hud
@onready var _legend: BlockLegend = %Legend
@onready var _keys: BlockKeys = %Keys
@onready var _gestures: BlockGestures = %Gestures
@onready var _pad: BlockTouchPad = %TouchPad
@onready var _callouts: BlockCallouts = %Callouts


func _ready() -> void:
	%Pause.pressed.connect(back_pressed.emit)
	_keys.pause_pressed.connect(back_pressed.emit)
	_keys.restart_pressed.connect(restart_pressed.emit)
	_keys.used.connect(show_touch_pad.bind(false))
	add_to_group(InputDevice.WATCHERS)
	for steering: Node in [_keys, _gestures, _pad]:
		steering.pressed.connect(well.press)
		steering.released.connect(well.release)
	_pad.adopt(%Hold, BlockWell.BUTTON_HOLD)
	well.gui_input.connect(_gestures.follow)
	well.resized.connect(_on_well_resized)
	well.piece_locked.connect(_gestures.forget)
	well.countdown_started.connect(_callouts.show_ready)
	well.countdown_ended.connect(_callouts.show_go)
	well.scored.connect(_callouts.show_clear)
	well.level_reached.connect(_callouts.show_level)
	well.game_ended.connect(_stop_steering.unbind(1))
	resized.connect(_lay_out)
	_lay_out()
	_on_well_resized()


func _input(event: InputEvent) -> void:
	# On release, or the well would shrink under the finger.
	if event is InputEventScreenTouch and not event.is_pressed():
		show_touch_pad(true)


func leave() -> void:
	_stop_steering()


## Shows the game that the well has started. [param stage] is its number, or 0.
func begin(stage: int, teaches := false) -> void:
	%Lesson.begin(teaches)
	hud.begin(stage)
	_pad.modulate.a = IDLE_PAD if well.get_info().is_replay else 1.0
	set_paused(false)


func set_paused(paused: bool) -> void:
	_stop_steering()
	well.paused = paused
	_keys.enabled = not paused
	_callouts.clear()
	hud.refresh()


func show_keys(bindings: BlockBindings) -> void:
	_bindings = bindings
	%Lesson.bindings = bindings
	_show_legend()


func show_touch_pad(shown: bool) -> void:
	_pad.visible = shown
	_legend.visible = not shown
	%Lesson.is_by_touch = shown
	_lay_out()


func _on_device_changed() -> void:
	_show_legend()


func _show_legend() -> void:
	_legend.show_keys(_bindings, InputDevice.is_gamepad())


func _stop_steering() -> void:
	_keys.enabled = false
	_gestures.forget()
	_pad.forget()
	%Lesson.put_away()


func _lay_out() -> void:
	var column: Control = %Column
	var pad_height := _pad.lay_out(size, column.offset_right - column.offset_left)
	column.offset_bottom = -BlockTouchPad.MARGIN - (pad_height if _pad.visible else 0.0)
	var left: Control = %LeftHeadroom.get_parent()
	var right: Control = %RightHeadroom.get_parent()
	var home := left
	if size.y >= TALL:
		home = %Top
	elif size.y >= ROOMY and _pad.visible:
		home = right
	if %ScorePlaque.get_parent() == home:
		return
	%Top.visible = home == %Top
	left.visible = home == left
	%ReplayTag.reparent(%LeftHeadroom if left.visible else %RightHeadroom)
	%Hold.reparent(left if left.visible else right)
	%Hold.get_parent().move_child(%Hold, 1)
	for plaque: Control in [%ScorePlaque, %RowsPlaque, %LevelPlaque, %TimePlaque]:
		plaque.reparent(home)
	_on_well_resized()


func _on_well_resized() -> void:
	var top_cell := well.get_cell_rect(Vector2i.ZERO)
	_gestures.cell_size = top_cell.size.x
	_callouts.fit(top_cell.size.x)
	# The plaques begin at the rim, unless one column must hold them all.
	var is_crowded: bool = %ScorePlaque.get_parent() == %RightHeadroom.get_parent()
	for headroom: Control in [%LeftHeadroom, %RightHeadroom]:
		headroom.custom_minimum_size.y = 0.0 if is_crowded else top_cell.position.y - PLAQUE_GAP
