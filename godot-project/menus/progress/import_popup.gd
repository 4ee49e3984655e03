class_name ImportPopup
extends QuestionPopup
## Asks before a file's progress takes the place of the player's.


func present(stars_now: int, stars_in_file: int) -> void:
	%Now.number = stars_now
	%InFile.number = stars_in_file
