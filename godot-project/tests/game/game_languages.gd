extends Node
## Gives every test the game's translations. The runner cannot, as it also serves projects that
## have only the addon.


func _ready() -> void:
	Languages.install()
