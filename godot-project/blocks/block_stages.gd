class_name BlockStages
extends StageLadder
## The stages of blocks mode. One is won when its top ten has a win.

var _records: BlockRecords


func _init(records: BlockRecords) -> void:
	folder = "res://blocks/stages"
	_records = records


func is_won(number: int) -> bool:
	return _records.get_table(BlockTables.stage_table(number)).any(BlockTables.is_timed)
