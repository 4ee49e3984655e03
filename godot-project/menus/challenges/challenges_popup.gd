class_name ChallengesPopup
extends Dialog
## The games beside the campaign, each with its record.

signal chosen(challenge: String)


func present(manager: GameManager, today: String) -> void:
	var buttons: Dictionary[String, Button] = {
		today: %Daily, "endless": %Endless, "minute": %Minute
	}
	for challenge: String in buttons:
		var button := buttons[challenge]
		var best: int = manager.get_challenge_record(challenge).best_score
		button.pressed.connect(chosen.emit.bind(challenge))
		if best > 0:
			button.get_node("../Note").text = tr("Best: %d") % best
	var stars: int = manager.get_challenge_record(today).stars
	%Done.visible = stars > 0
	%Stars.visible = stars > 0
	%Stars.earned = stars
