class_name TitleScreen
extends Screen
## The logo and the ways to play. Each [SideMode] adds its button to `Modes`.

signal play_pressed
signal help_pressed
signal settings_pressed
signal quit_pressed


func _ready() -> void:
	%Play.pressed.connect(play_pressed.emit)
	%Help.pressed.connect(help_pressed.emit)
	%Settings.pressed.connect(settings_pressed.emit)
	%Quit.pressed.connect(quit_pressed.emit)
	%Play/Emblem.texture = BoardSkin.new().get_piece_texture(2, Piece.KIND_PLAIN)


func enter() -> void:
	Motion.breathe(%Logo, 1.03, 3.2)
	$Cast.hop()


func offer_quit(offered: bool) -> void:
	%Quit.visible = offered
