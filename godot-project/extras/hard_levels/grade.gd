extends Node
## One degree of hardness: the tag that a level has for it, its look, and what it pays.

## As in a level's `tags`, in any case.
@export var tag := ""
## What players see it called, in English.
@export var text := ""
## The boosters that a first win pays beside the usual. Name one twice for two.
@export var rewards: PackedStringArray = []
@export_color_no_alpha var color := Color.PURPLE
## On the card.
@export var icon: Texture2D
@export var ribbon: Texture2D
## Behind the level's button on the map.
@export var thorns: Texture2D
