class_name ReplaysPopup
extends Dialog
## The saved replays, a few to a page.

signal watch_pressed(path: String)
signal copy_pressed(replay: ReplayFile)
signal delete_pressed(path: String)

const ROW := preload("replay_row.tscn")
const PAGE_LENGTH := 5

var _paths: Array[String]
var _page := 0


func _ready() -> void:
	super()
	%Pager.turned.connect(_show_page)


## It stays on its page when it is given the list again.
func present(paths: Array[String]) -> void:
	_paths = paths
	var titles: PackedStringArray = []
	for first: int in range(0, maxi(paths.size(), 1), PAGE_LENGTH):
		titles.append("%d – %d" % [first + 1, mini(first + PAGE_LENGTH, paths.size())])
	%Pager.visible = titles.size() > 1
	%Empty.visible = paths.is_empty()
	first_focus = %Close
	%Pager.open(titles, mini(_page, titles.size() - 1))


func _show_page(page: int) -> void:
	_page = page
	# The card never shrinks, so that the pager stays under the finger.
	%Rows.custom_minimum_size.y = %Rows.get_combined_minimum_size().y if %Pager.visible else 0.0
	for old: Node in %Rows.get_children():
		Retire.control(old)
	for path: String in _paths.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH):
		var row := ROW.instantiate() as ReplayRow
		%Rows.add_child(row)
		row.present(path)
		row.watch_pressed.connect(watch_pressed.emit.bind(path))
		row.copy_pressed.connect(copy_pressed.emit)
		row.delete_pressed.connect(delete_pressed.emit.bind(path))
