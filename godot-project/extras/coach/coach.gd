extends Extra
## After a loss, offers to show the one move that would have helped most.

const CoachPopup := preload("coach_popup.gd")
const POPUP := preload("coach_popup.tscn")
const BUTTON := preload("coach_button.tscn")

## How long the search may run in each frame.
@export_range(1.0, 16.0, 0.5, "suffix:ms") var slice := 8.0


func _ready() -> void:
	swap.loss_opened.connect(_add_button.unbind(1))


func _add_button(loss: SwapLostPopup) -> void:
	var button: Button = BUTTON.instantiate()
	button.pressed.connect(_open)
	loss.buttons.add_child(button)


func _open() -> void:
	var coach := SwapCoach.new()
	var popup := swap.popups.open_over(POPUP) as CoachPopup
	coach.start(swap.level.board.get_replay())
	popup.present(coach, slice, swap.level.board.skin)
	popup.same_deal_pressed.connect(swap.try_deal_again)
