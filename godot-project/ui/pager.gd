class_name Pager
extends HBoxContainer
## The title of a page, between buttons that turn to its neighbors. The pages go round.

signal turned(page: int)

var _titles: PackedStringArray = []
var _page := 0


func _ready() -> void:
	$Previous.pressed.connect(_turn.bind(-1))
	$Next.pressed.connect(_turn.bind(1))


## Emits [signal turned] for the [param first] page.
func open(titles: PackedStringArray, first := 0) -> void:
	_titles = titles
	_page = first
	_turn(0)


func page_count() -> int:
	return _titles.size()


func _turn(pages: int) -> void:
	_page = posmod(_page + pages, _titles.size())
	%Title.text = _titles[_page]
	%Count.text = "%d / %d" % [_page + 1, _titles.size()]
	turned.emit(_page)
