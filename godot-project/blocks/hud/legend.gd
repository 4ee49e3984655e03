class_name BlockLegend
extends PanelContainer
## Reminds the player of the keys, or the gamepad's buttons, that are not plain to see.


func show_keys(bindings: BlockBindings, is_pad: bool) -> void:
	%TurnKey.show_action(bindings, &"blocks_clockwise", is_pad)
	%DropKey.show_action(bindings, &"blocks_hard_drop", is_pad)
	%HoldKey.show_action(bindings, &"blocks_hold", is_pad)
