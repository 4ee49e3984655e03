class_name HelpPopup
extends Dialog
## Every special, pair, blocker and booster, and the other two modes, with pictures.

const ROW := preload("help_row.tscn")

var _pages: Array = []


func _ready() -> void:
	super()
	%Pager.turned.connect(_show_page)


## Opens on the first page about a mode.
func present(mode: String) -> void:
	var help := HelpPages.new()
	var pages := help.all()
	_pages = pages.values()
	%Pager.open(pages.keys(), pages.keys().find(help.first_of(mode)))


func _show_page(page: int) -> void:
	for old: Node in %Entries.get_children():
		old.free()
	for entry: Array in _pages[page]:
		var row := ROW.instantiate()
		(row.get_node("Picture") as HelpPicture).compose(entry[0])
		row.get_node("Words/Name").text = entry[1]
		row.get_node("Words/Line").text = entry[2]
		%Entries.add_child(row)
