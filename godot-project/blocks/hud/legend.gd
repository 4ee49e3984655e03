class_name BlockLegend
extends PanelContainer
## Reminds the player of the keys, or the gamepad's buttons, that are not plain to see.


func show_keys(bindings: BlockBindings, is_pad: bool) -> void:
	bindings.show_on(%TurnKey, &"blocks_clockwise", is_pad)
	bindings.show_on(%DropKey, &"blocks_hard_drop", is_pad)
	bindings.show_on(%HoldKey, &"blocks_hold", is_pad)
