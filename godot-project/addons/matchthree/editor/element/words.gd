@tool
extends RefCounted
## What the element's form calls the words of the format.

const KINDS := {
	"block": "Block: in place of a piece",
	"floor": "Floor: under a piece",
	"cover": "Cover: holds a piece in place",
	"mark": "Mark: rides on a piece",
	"carpet": "Carpet: spreads under the pieces",
	"buried": "Buried: lies under a floor",
}
## A title and a tooltip for each.
const TRAITS := {
	"name": ["Name", "What levels, goals and scripts call it."],
	"kind": ["Kind", "Where it lies. A cell has at most one element of each kind."],
	"layers": ["Layers", "How many hits it takes. For a mark, the highest number that it shows."],
	"picture": ["Picture", "One for all layers, or one for each."],
	"hit_by": ["Hit by", "What takes a layer. With none, nothing does."],
	"color": ["Color", "Only pieces of this color hit it. Blasts have no color."],
	"size": ["Size", "Its columns and rows."],
	"leaves": ["Leaves", "What is in its cell when it has broken."],
	"points": ["Points", "What each hit scores."],
	"token": ["Token", "The 1 to 3 letters that stand for it in a level's text."],
	"goal": ["Goal", "Elements with the same goal count together."],
	"sound": ["Sound", "What is heard when it is hit."],
	"help": ["Help", "What players are told of it."],
}
const SWITCHES := {
	"falls": ["Falls and can be swapped", "Off: it stays, and pieces slide around it."],
	"breaks": ["Can be broken", "Off: it scores and acts when hit, but never loses a layer."],
	"stops_lines": ["Stops line clearers", "A blast along a row or a column ends at it."],
	"counts_layers": ["Its goal counts layers", "Off: its goal counts whole ones."],
}
## With the kinds that each is of use to.
const WAYS := {
	"clear": ["Clearing the piece on it", "By a match or by a blast.", ["floor"]],
	"run": ["A match of its piece", "The piece in its cell is in a run.", ["floor", "cover"]],
	"beside": ["A match beside it", "In one of the four next cells.", ["block", "floor", "cover"]],
	"blast": ["A blast", "Of a special, a booster or an element.", ["block", "floor", "cover"]],
	"anywhere": ["Pieces cleared anywhere", "Give it a color too.", ["block", "floor", "cover"]],
	"exit": ["Is hit when it reaches an exit", "As an acorn does.", ["block"]],
}
const TRIGGERS := {
	"on_hit": "When hit",
	"on_break": "When broken",
	"on_idle": "After a move that missed it",
	"on_move": "After each move",
	"on_zero": "At 0",
}
const VERBS := {
	"blast": "blast",
	"spread": "spread",
	"spawn": "scatter",
	"open": "hit every",
	"give": "give the goal",
	"become": "become",
	"move": "move",
	"grow": "regain a layer",
	"count": "count down",
	"recolor": "change color",
	"lose": "lose the level",
}
const SHAPES := {
	"bomb": "like a bomb",
	"row": "its row",
	"column": "its column",
	"cross": "its row and column",
	"board": "the whole board",
}
