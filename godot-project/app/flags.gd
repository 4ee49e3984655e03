class_name Flags
extends RefCounted
## The game's flags, checked. If [member error] is set, the other fields mean nothing.

const USAGE := """Flags, after `--`:
  --mode MODE      go straight into that game, such as swap
  --level N|FILE   go straight into a level of the campaign, or a level file
  --seed N         deal the same pieces every time
  --lang CODE      override the language, such as en or zh
  --replay FILE    watch a replay
  --autoplay       a bot plays one game, prints one line of JSON and quits
  --probe          print a line of JSON whenever the screen has changed
  --help           print this"""
const SWITCHES: PackedStringArray = ["autoplay", "probe", "help"]
const OPTIONS: PackedStringArray = ["mode", "level", "seed", "lang", "replay"]
const LARGEST_NUMBER := "9223372036854775807"
const SMALLEST_NUMBER := "-9223372036854775808"
## As in [member GameManager.seed], which is why no game can have this one.
const NO_SEED := -1
## Godot's text layout never returns from a letter with hundreds of accents.
const LONGEST_QUOTE := 40

var error := ""
var mode := ""
## 0 when not given.
var level_number := 0
var level_file := ""
var replay_file := ""
var game_seed := NO_SEED
## One of [method Languages.all], or "" when not given.
var language := ""
var autoplay := false
var probe := false
var help := false


func _init(arguments: PackedStringArray = []) -> void:
	var rest := Array(arguments)
	while error.is_empty() and not rest.is_empty():
		var argument: String = rest.pop_front()
		var parts := argument.split("=", true, 1)
		var flag := parts[0].substr(2) if parts[0].begins_with("--") else ""
		if flag in SWITCHES and parts.size() == 1:
			set(flag, true)
		elif flag in SWITCHES:
			error = "--%s takes no value" % flag
		elif flag not in OPTIONS:
			error = "unknown flag %s" % _quoted(argument)
		elif parts.size() == 2:
			_read_option(flag, parts[1])
		else:
			var has_value: bool = not rest.is_empty() and not rest[0].begins_with("--")
			_read_option(flag, rest.pop_front() if has_value else "")


## Turns a page's "?level=1&autoplay" into arguments. Hosts add parameters of their own to
## addresses, so those that are not flags are dropped.
static func arguments_from_query(query: String) -> PackedStringArray:
	var arguments: PackedStringArray = []
	for parameter: String in query.trim_prefix("?").split("&", false):
		var parts := parameter.split("=", true, 1)
		var value := parts[1].uri_decode() if parts.size() == 2 else ""
		if parts[0] in SWITCHES and value in ["", "1", "true"]:
			arguments.append("--" + parts[0])
		elif parts[0] in OPTIONS or (parts[0] in SWITCHES and value not in ["0", "false"]):
			arguments.append("--%s=%s" % [parts[0], value])
	return arguments


func _read_option(flag: String, value: String) -> void:
	if value.is_empty():
		error = "--%s needs a value" % flag
		return
	match flag:
		"mode":
			_read_mode(value)
		"level":
			_read_level(value)
		"seed":
			_read_seed(value)
		"lang":
			language = Languages.find(value)
			if language.is_empty():
				error = (
					"--lang takes one of %s, not %s" % [", ".join(Languages.all()), _quoted(value)]
				)
		"replay":
			replay_file = value


func _read_mode(value: String) -> void:
	mode = value
	var modes := ["swap"] + SideMode.ids()
	if value not in modes:
		error = "--mode takes one of %s, not %s" % [", ".join(modes), _quoted(value)]


func _read_level(value: String) -> void:
	var is_number := value.is_valid_int()
	level_number = _number("level", value, "1") if is_number else 0
	level_file = "" if is_number else value


func _read_seed(value: String) -> void:
	game_seed = _number("seed", value, SMALLEST_NUMBER)
	if game_seed == NO_SEED:
		error = "--seed cannot be %d, which stands for no seed" % NO_SEED


func _number(flag: String, value: String, least: String) -> int:
	# Compared as text, since `to_int` logs an error for a number that is too long.
	var most := SMALLEST_NUMBER.substr(1) if value.begins_with("-") else LARGEST_NUMBER
	var digits := value.lstrip("+-").lpad(most.length(), "0")
	var fits := digits.length() == most.length() and digits <= most
	if value.is_valid_int() and fits and value.to_int() >= least.to_int():
		return value.to_int()
	error = (
		"--%s takes a number from %s to %s, not %s" % [flag, least, LARGEST_NUMBER, _quoted(value)]
	)
	return 0


## Control characters are replaced, so that none reaches a terminal.
func _quoted(text: String) -> String:
	var shown := ""
	for character: String in text.left(LONGEST_QUOTE):
		var code := character.unicode_at(0)
		shown += "?" if code < 0x20 or (code >= 0x7f and code < 0xa0) else character
	return ('"%s..."' if text.length() > LONGEST_QUOTE else '"%s"') % shown
