@tool
extends RefCounted
## The types of what passes between the editor's scripts and the library. The enums are in the order
## of their twins in Rust.

enum Axis { LEFT_RIGHT, TOP_BOTTOM }
enum Ink { PAINT, ERASE, CLEAR }
enum Tool { PENCIL, RECTANGLE, FILL }
enum Knob { LIMIT, GOALS, STARS }
enum Group { ABOUT, BOARD, LIMIT, STARS, PLAN, RULES }
enum Form { LINE, SENTENCE, NUMBER, NUMBERS, SWITCH, TEXT, PERCENT, WORDS, CHOICE, SEED, COLORS, BY_COLOR }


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


## What the lists of levels show of one. One with a problem tells as much as can be understood.
class M3Glance:
	var name := ""
	var problem := ""
	var is_draft := false
	## In percent; 0 for none.
	var target := 0
	var tags := PackedStringArray()
	var notes := ""
	## In words, and in a bot's moves.
	var limit := ""
	var moves := 0
	var elements := PackedStringArray()


## What the bots make of a level, in short.
class M3Survey:
	## Of the greedy bot; 0 if the level has a [member problem].
	var games := 0
	var win_rate := 0.0
	## For each win of the middling player.
	var attempts := 0.0
	var problem := ""
	var warnings := PackedStringArray()


## One bot's games. A share is from 0 to 1.
class M3Figures:
	var games := 0
	var win_rate := 0.0
	## The ends of its 95% interval.
	var low := 0.0
	var high := 0.0
	## The wins with one, two and three stars.
	var stars := []
	## The wins, by what they had left of the limit.
	var bars := []
	var bars_start := 0
	var bar_width := 0
	## Shares of the lost games: by cell, by cause, and by the more moves that would have won them.
	var heat := {}
	var losses := {}
	var near_misses := {}
	## The `label` and `amount` of each, the share of losses that `missed` it, and their `shortfall`.
	var goals := []
	## The limit, and the win rate with each from 1 move on.
	var moves := 0
	var curve := PackedFloat64Array()
	var shuffled := 0.0
	## Those of a `typical_loss` and the `best_win`, if there are such games.
	var seeds := {}
	var warnings := PackedStringArray()
	## In the win rate since the pinned level, and the ends of its interval. Empty without one.
	var change := PackedFloat64Array()


class M3Rating:
	var is_done := false
	## Whether the [member problems] that make the level unwinnable are known.
	var is_judged := false
	var problems := []
	var warnings := []
	## The M3Figures of each, by its name.
	var bots := {}
	## How players of three skills fare, in a sentence.
	var players := ""


## News of a search. While it runs there is at most a [member setting], which is on trial.
class M3Tuning:
	extends M3Outcome
	var setting := ""


## Gives [param record] the [param values] that the library has named after its members.
static func filled(record: RefCounted, values: Dictionary) -> RefCounted:
	for key: String in values:
		assert(key in record, "the record has no member " + key)
		record.set(key, values[key])
	return record
