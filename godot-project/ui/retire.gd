class_name Retire
## Frees a control that a finger may be on. Taken out of the tree before it is freed, it would still
## get that finger's drags, and Godot would log an error for each.


static func control(old: Control) -> void:
	# Its successor may want its name.
	old.name = "Retired"
	old.hide()
	old.queue_free()
