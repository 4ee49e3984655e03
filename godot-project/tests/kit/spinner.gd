extends Piece
## Notes each call, and is as careless with tweens as a script can be.

var calls := []
var own_tween: Tween


func _dress():
	calls.append("dress " + get_token())


func _appear(tween, _seconds):
	calls.append("appear")
	await tween.finished


func _slide(tween, to, seconds):
	calls.append("slide")
	tween.tween_property(self, "position", to, seconds)


func _highlight(_tween):
	calls.append("highlight")


func _land(tween):
	calls.append("land")
	tween.kill()


func _vanish(tween, _seconds):
	calls.append("vanish")
	tween.tween_property(self, "rotation", TAU, 5.0)
	own_tween = create_tween().set_loops()
	own_tween.tween_property(self, "skew", 1.0, 5.0)
