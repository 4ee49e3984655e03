class_name BlockRecordsPopup
extends Dialog
## The latest games, and the top ten of each way to play, a page each.

const ROW := preload("record_row.tscn")

var _records: BlockRecords
## The history is "".
var _tables: PackedStringArray = [""]


func _ready() -> void:
	super()
	%Pager.turned.connect(_show_page)


func present(records: BlockRecords, stage_count: int, first: String) -> void:
	_records = records
	for way: String in ["marathon", "sprint"]:
		for rule_set: String in ["modern", "classic"]:
			_tables.append(BlockTables.way_table(way, rule_set))
	for number: int in range(1, stage_count + 1):
		_tables.append(BlockTables.stage_table(number))
	%Pager.open(Array(_tables).map(_title_of), _tables.find(first))


func _show_page(page: int) -> void:
	var table := _tables[page]
	var shown := _records.get_table(table) if table else _records.get_history()
	%Empty.visible = shown.is_empty()
	%Scroll.scroll_vertical = 0
	for old: Node in %List.get_children():
		old.free()
	for record: Dictionary in shown:
		var row := ROW.instantiate()
		%List.add_child(row)
		row.get_node("%Place").text = str(%List.get_child_count())
		row.get_node("%Place").visible = table != ""
		row.get_node("%Way").text = _title_of(record.table)
		row.get_node("%Way").visible = table == ""
		row.get_node("%Player").text = record.name if record.name else tr("Player")
		row.get_node("%Result").text = _result_of(record)
		row.get_node("%Date").text = record.date


func _result_of(record: Dictionary) -> String:
	var is_short: bool = record.table.begins_with("sprint") and record.status != "won"
	return tr("Rows: %d") % record.rows if is_short else BlockTables.result(record)


func _title_of(table: String) -> String:
	if table.is_empty():
		return tr("Recent games")
	if BlockTables.stage_of(table) > 0:
		return tr("Stage %d") % BlockTables.stage_of(table)
	var way := tr("Sprint") if table.begins_with("sprint") else tr("Marathon")
	return "%s · %s" % [way, tr("Classic") if table.ends_with("classic") else tr("Modern")]
