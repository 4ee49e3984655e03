class_name HelpPopup
extends Dialog
## Every special, pair, blocker and booster, and the other modes, with pictures.

const ROW := preload("help_row.tscn")

var _pages: Array = []


func _ready() -> void:
	super()
	%Pager.turned.connect(_show_page)


## Opens on the page about one of the [param modes], or else on the first, which is about the
## [param level] being played if that has elements. [param elements] are those of the campaign.
func present(modes: Array[SideMode], about: SideMode, level: Dictionary, elements: Array) -> void:
	var help := HelpPages.new()
	var pages := help.of_level(level).merged(help.all(modes, elements))
	_pages = pages.values()
	%Pager.open(pages.keys(), pages.keys().find(tr(about.title_button.text)) if about else 0)


func _show_page(page: int) -> void:
	for old: Node in %Entries.get_children():
		old.free()
	if _pages[page][0] is Dictionary:
		%Entries.add_child(HelpShelf.new(_pages[page]))
		return
	for entry: Array in _pages[page]:
		var row := ROW.instantiate() as HelpRow
		row.present(entry)
		%Entries.add_child(row)
