class_name HelpPopup
extends Dialog
## Every special, pair, blocker and booster, and the other two modes, with pictures.

const ROW := preload("help_row.tscn")

var _pages: Array = []


func _ready() -> void:
	super()
	%Pager.turned.connect(_show_page)


## Opens on the first page about a mode, or about the [param elements] of the level being played.
func present(mode: String, elements: Array = []) -> void:
	var help := HelpPages.new()
	var pages := help.of_level(elements).merged(help.all())
	_pages = pages.values()
	%Pager.open(pages.keys(), 0 if elements else pages.keys().find(help.first_of(mode)))


func _show_page(page: int) -> void:
	for old: Node in %Entries.get_children():
		old.free()
	for entry: Array in _pages[page]:
		var row := ROW.instantiate() as HelpRow
		row.present(entry)
		%Entries.add_child(row)
