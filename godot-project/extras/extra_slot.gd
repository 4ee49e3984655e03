class_name ExtraSlot
extends BoxContainer
## A place in a popup that any [Extra] may add controls to. It takes no room while it is empty.


func _init() -> void:
	hide()
	child_entered_tree.connect(show.unbind(1))
