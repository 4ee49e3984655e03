@tool
extends RefCounted
## The types of what passes between the editor's scripts and the library. The enums are in the order
## of their twins in Rust.

enum Axis { LEFT_RIGHT, TOP_BOTTOM }
enum Ink { PAINT, ERASE, CLEAR }
enum Tool { PENCIL, RECTANGLE, FILL }
enum Group { ABOUT, BOARD, LIMIT, STARS, PLAN, RULES }
enum Form { LINE, SENTENCE, NUMBER, NUMBERS, SWITCH, TEXT, PERCENT, WORDS, CHOICE, SEED }


## A file, or why there is none.
class M3Outcome:
	var file := PackedByteArray()
	var error := ""


class M3Stroke:
	var ink := Ink.PAINT
	## One of the level's supplies.
	var brush := {}
	var tool := Tool.PENCIL
	var cells: Array[Vector2i] = []
	var mirrors: Array[Axis] = []


## One of a level's plain values.
class M3Setting:
	var key: String
	var group: Group
	var form: Form
	var low: int
	var high: int
	var choices: PackedStringArray
	var title: String
	var help: String
	## Its default, or null.
	var usual: Variant


## Gives [param record] the [param values] that the library has named after its members.
static func filled(record: RefCounted, values: Dictionary) -> RefCounted:
	for key: String in values:
		assert(key in record, "the record has no member " + key)
		record.set(key, values[key])
	return record
