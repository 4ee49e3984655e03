class_name Confetti
extends CPUParticles2D
## One burst from behind the top of a popup's card.


func burst() -> void:
	position.x = (get_parent() as Control).get_combined_minimum_size().x / 2.0
	emitting = not Motion.reduced
