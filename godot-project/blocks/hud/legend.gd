class_name BlockLegend
extends PanelContainer
## Reminds the player of the keys that are not plain to see.


func show_keys(bindings: BlockBindings) -> void:
	var actions := {
		%TurnKey: &"blocks_clockwise", %DropKey: &"blocks_hard_drop", %HoldKey: &"blocks_hold"
	}
	for label: Label in actions:
		label.text = bindings.name_of(actions[label], BlockBindings.Slot.KEY)
