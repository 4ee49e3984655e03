class_name WebFonts
extends WebNode
## Fetches a slice of a fuller font from the game's site when a text has a character that the
## game's fonts lack. Elsewhere the system's fonts do that job.

## The page's name for the game's fonts.
const FAMILY := "MatchThree"
## As in `rust/xtask/scripts/fonts.py`. Slice N has the characters from N times this.
const SLICE_LENGTH := 512

var _asked_for: Array[int] = []

@onready var _font: FontVariation = get_tree().current_scene.theme.default_font


func _ready() -> void:
	for font: Font in [_font.base_font] + _font.fallbacks:
		_lend_to_page(font)
	get_tree().node_added.connect(_adopt)
	for control: Node in get_parent().find_children("*", "Control", true, false):
		_adopt(control)


func _adopt(node: Node) -> void:
	var has_text := node is Label or node is LineEdit or node is TextEdit
	if has_text and not node.draw.is_connected(_cover.bind(node)):
		node.draw.connect(_cover.bind(node))


func _cover(control: Control) -> void:
	for letter: String in Fonts.lacking(_font, control.text):
		@warning_ignore("integer_division")
		var slice := ord(letter) / SLICE_LENGTH
		if slice not in _asked_for:
			_fetch(slice)


func _fetch(slice: int) -> void:
	_asked_for.append(slice)
	var request := HTTPRequest.new()
	# The browser has unpacked it already.
	request.accept_gzip = false
	add_child(request)
	var address: JavaScriptObject = JavaScriptBridge.create_object(
		"URL", "fonts/%d.otf" % slice, document.baseURI
	)
	request.request(address.href)
	var answer: Array = await request.request_completed
	request.queue_free()
	if answer[0] != HTTPRequest.RESULT_SUCCESS:
		# The network may be back by the time that the text is drawn again.
		_asked_for.erase(slice)
	# For a file that it lacks, a host sends a page.
	elif answer[3].slice(0, 4) == "OTTO".to_ascii_buffer():
		var font := FontFile.new()
		font.data = answer[3]
		Fonts.add(_font, font)
		_lend_to_page(font)


func _lend_to_page(font: FontFile) -> void:
	if font:
		var source := "url(data:;base64,%s)" % Marshalls.raw_to_base64(font.data)
		document.fonts.add(JavaScriptBridge.create_object("FontFace", FAMILY, source))
