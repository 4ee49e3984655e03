class_name CountingLabel
extends "res://addons/matchthree/hud/counting_label.gd"
## The addon's counting number, under a name.
