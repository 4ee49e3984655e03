@tool
extends PanelContainer
## One thing that an element does, and when.

signal edited

const Widgets := preload("../widgets.gd")
const Words := preload("words.gd")
const WITH_AMOUNT: Array[String] = ["spawn", "give"]

var trigger := Widgets.choice()
var verb := Widgets.choice()
var object := Widgets.choice()
var amount: SpinBox

var _catalog: Dictionary
var _verbs: Dictionary
var _brushes: Array


static func is_on(row: Node, wanted: String) -> bool:
	return row.trigger.get_selected_metadata() == wanted


## [param verbs] are those that the element's kind allows, by trigger.
func _init(catalog: Dictionary, verbs: Dictionary, brushes: Array) -> void:
	_catalog = catalog
	_verbs = verbs
	_brushes = brushes
	var lines := VBoxContainer.new()
	add_child(lines)
	var row := Widgets.row(lines)
	row.add_child(trigger)
	Widgets.icon_button(row, &"Remove", "Remove the action", _remove)
	row = Widgets.row(lines)
	row.add_child(verb)
	row.add_child(object)
	object.size_flags_stretch_ratio = 1.5
	amount = Widgets.spin(row, "How many", Vector2(1, 99))
	amount.size_flags_horizontal = SIZE_FILL
	for key: String in Words.TRIGGERS:
		if key in verbs:
			Widgets.offer(trigger, Words.TRIGGERS[key], key)
	trigger.accessibility_name = "When"
	verb.accessibility_name = "Action"
	object.accessibility_name = "What it is done to"
	trigger.item_selected.connect(_follow_trigger.unbind(1))
	verb.item_selected.connect(_follow_verb.bind("").unbind(1))
	object.item_selected.connect(edited.emit.unbind(1))
	amount.value_changed.connect(edited.emit.unbind(1))


## [param shown] is a word or a table, as in a file.
func show_action(when: String, shown: Variant) -> void:
	var table: Dictionary = shown if shown is Dictionary else {shown: ""}
	var word: String = table.keys().filter(func(key: String) -> bool: return key != "amount")[0]
	Widgets.select(trigger, when)
	_offer_verbs(word)
	amount.set_value_no_signal(table.get("amount", 1))
	_follow_verb(table[word])


func action() -> Variant:
	var word: String = verb.get_selected_metadata()
	if not object.visible or not object.get_selected_metadata():
		return word
	var table := {word: object.get_selected_metadata()}
	if amount.visible:
		table.amount = int(amount.value)
	return table


func _follow_trigger() -> void:
	var before: String = verb.get_selected_metadata()
	_offer_verbs(before)
	if verb.get_selected_metadata() == before:
		edited.emit()
	else:
		_follow_verb("")


func _offer_verbs(wanted: String) -> void:
	verb.clear()
	for word: String in Words.VERBS:
		if word in _verbs[trigger.get_selected_metadata()]:
			Widgets.offer(verb, Words.VERBS[word], word)
			if word == wanted:
				verb.select(verb.item_count - 1)


func _follow_verb(wanted: String) -> void:
	var word: String = verb.get_selected_metadata()
	object.clear()
	match word:
		"blast":
			for shape: String in Words.SHAPES:
				Widgets.offer(object, Words.SHAPES[shape], shape)
		"spread":
			Widgets.offer(object, "itself", "")
		"give":
			for color: Dictionary in _catalog.colors:
				Widgets.offer(object, color.name.capitalize(), color.name, color.picture)
	if word in ["spread", "spawn", "open", "give", "become"]:
		_offer_brushes("element")
	if word == "spawn":
		_offer_brushes("piece")
	if wanted:
		Widgets.select(object, wanted)
	object.visible = object.item_count > 0
	amount.visible = word in WITH_AMOUNT
	edited.emit()


func _offer_brushes(key: String) -> void:
	for brush: Dictionary in _brushes:
		if key in brush:
			Widgets.offer(object, brush.label, brush[key], brush.picture)


func _remove() -> void:
	get_parent().remove_child(self)
	queue_free()
	edited.emit()
