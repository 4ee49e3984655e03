@tool
extends HBoxContainer
## Which levels the table shows.

signal changed

const M3Roster := preload("../files/roster.gd")
const Widgets := preload("../widgets.gd")

var search := LineEdit.new()
var element := Widgets.choice()
var tag := Widgets.choice()
var status := Widgets.choice()


func _init() -> void:
	search.placeholder_text = "Name or notes"
	search.accessibility_name = "Find levels by name or notes"
	search.clear_button_enabled = true
	search.custom_minimum_size.x = Widgets.scaled(140)
	search.text_changed.connect(changed.emit.unbind(1))
	add_child(search)
	for list: OptionButton in [element, tag, status]:
		list.custom_minimum_size.x = Widgets.scaled(124)
		list.item_selected.connect(changed.emit.unbind(1))
		add_child(list)
	_offer(status, "status", ["draft", "ready"])


func offer_for(entries: Array[M3Roster.M3Entry]) -> void:
	var elements := {}
	var tags := {}
	for entry: M3Roster.M3Entry in entries:
		for word: String in entry.glance.elements:
			elements[word] = true
		for word: String in entry.glance.tags:
			tags[word] = true
	_offer(element, "element", elements.keys())
	_offer(tag, "tag", tags.keys())


func accepts(entry: M3Roster.M3Entry) -> bool:
	var glance := entry.glance
	return (
		(search.text == "" or (entry.title() + "\n" + glance.notes).containsn(search.text))
		and _is_among(element, glance.elements)
		and _is_among(tag, glance.tags)
		and _is_among(status, ["draft" if glance.is_draft else "ready"])
	)


func _is_among(list: OptionButton, words: PackedStringArray) -> bool:
	return list.selected <= 0 or list.get_selected_metadata() in words


func _offer(list: OptionButton, noun: String, words: Array) -> void:
	var chosen: String = list.get_selected_metadata() if list.selected > 0 else ""
	list.accessibility_name = "Show levels by " + noun
	list.clear()
	Widgets.offer(list, "Any " + noun, "")
	words.sort()
	for word: String in words:
		Widgets.offer(list, word, word)
	Widgets.select(list, chosen)
