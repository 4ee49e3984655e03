class_name BlockRecordsPopup
extends Dialog
## The latest games, and the top ten of each way to play, a page each.

const ROW := preload("record_row.tscn")
const DATE_LENGTH := 10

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
	var places: int = GameRules.figures.table_length if table and shown else shown.size()
	for index: int in places:
		var row := ROW.instantiate() as BlockRecordRow
		%List.add_child(row)
		var is_taken := index < shown.size()
		if table:
			var has_medal := is_taken and BlockTables.has_medal(table, shown[index].status)
			row.show_place(index + 1, is_taken, has_medal)
		else:
			row.show_way(_title_of(shown[index].table))
		if is_taken:
			var record := shown[index]
			var player: String = record.name if record.name else tr("Player")
			row.show_record(player, _result_of(record), record.date.left(DATE_LENGTH))


func _result_of(record: Dictionary) -> String:
	var is_short := BlockTables.figure_of(record) == "rows"
	return tr("Rows: %d") % record.rows if is_short else BlockTables.result(record)


func _title_of(table: String) -> String:
	if table.is_empty():
		return tr("Recent games")
	if BlockTables.stage_of(table) > 0:
		return tr("Stage %d") % BlockTables.stage_of(table)
	var way := tr("Sprint") if table.begins_with("sprint") else tr("Marathon")
	return "%s · %s" % [way, tr("Classic") if table.ends_with("classic") else tr("Modern")]
