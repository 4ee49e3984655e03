class_name LevelErrorPopup
extends Dialog
## The file, line and cause of each problem of a refused level.

## More text than this scrolls.
const TALLEST_TEXT := 260.0
## Of one problem, which may quote a path of any length.
const LONGEST_LINE := 1000
const ASTONISHED_FRUIT := 4


func _ready() -> void:
	super()
	%Map.pressed.connect(dismissed.emit)
	%Fruit.texture = BoardSkin.new().get_piece_texture(ASTONISHED_FRUIT, Piece.KIND_PLAIN)
	%Problems.minimum_size_changed.connect(_fit_text)


func present(problems: String) -> void:
	var lines := Array(problems.split("\n"))
	%Problems.text = "\n".join(lines.map(func(it: String) -> String: return it.left(LONGEST_LINE)))


func _fit_text() -> void:
	var scrolls: bool = %Problems.get_minimum_size().y > TALLEST_TEXT
	%Scroll.custom_minimum_size.y = TALLEST_TEXT if scrolls else 0.0
	%Scroll.vertical_scroll_mode = (
		ScrollContainer.SCROLL_MODE_AUTO if scrolls else ScrollContainer.SCROLL_MODE_DISABLED
	)
