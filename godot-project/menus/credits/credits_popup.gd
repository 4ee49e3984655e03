class_name CreditsPopup
extends Dialog
## What the game is made with, and the licenses that must go with it. Those stay in English.

## Written by `cargo xtask licenses`.
const NOTICES := "res://menus/credits/notices.json"
const FONT_LICENSE := "res://fonts/LICENSE.txt"

var _texts: Array[String] = []


func _ready() -> void:
	super()
	%Version.text = tr("Version %s") % ProjectSettings.get_setting("application/config/version")
	var all := pages()
	_texts = all.values()
	%Pager.turned.connect(_show_page)
	%Pager.open(all.keys())


## Each page's text by its title, in order. The first is the cover, which the scene holds.
func pages() -> Dictionary[String, String]:
	var notices: Dictionary = (load(NOTICES) as JSON).data
	var all: Dictionary[String, String] = {tr("Made with"): ""}
	all["MatchThree"] = _flowed(notices.game)
	all["Godot Engine"] = _flowed(Engine.get_license_text())
	all[tr("Rust libraries")] = _crates(notices)
	if FileAccess.file_exists(FONT_LICENSE):
		all[tr("Fonts")] = _flowed(FileAccess.get_file_as_string(FONT_LICENSE))
	all[tr("Libraries in Godot")] = _engine_parts()
	var licenses := Engine.get_license_info()
	for title: String in licenses:
		all[tr("License: %s") % title] = _flowed(licenses[title])
	return all


func _crates(notices: Dictionary) -> String:
	var blocks: PackedStringArray = []
	for crate: Dictionary in notices.crates:
		var lines := ["{name} ({license})".format(crate)] + Array(crate.copyright) + [crate.source]
		blocks.append("\n".join(lines))
	for title: String in notices.licenses:
		blocks.append("%s\n%s" % [title, _flowed(notices.licenses[title])])
	return "\n\n".join(blocks)


func _engine_parts() -> String:
	var blocks: PackedStringArray = []
	for component: Dictionary in Engine.get_copyright_info():
		var lines: PackedStringArray = [component.name]
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				lines.append("© " + holder)
			lines.append(part.license)
		blocks.append("\n".join(lines))
	return "\n\n".join(blocks)


## Joins the lines of each paragraph, which were broken for a wider page.
func _flowed(text: String) -> String:
	var lines := Array(text.strip_edges().split("\n"))
	var trimmed := "\n".join(lines.map(func(line: String) -> String: return line.strip_edges()))
	var paragraphs := Array(trimmed.split("\n\n", false))
	return "\n\n".join(paragraphs.map(func(each: String) -> String: return each.replace("\n", " ")))


func _show_page(page: int) -> void:
	%Cover.visible = page == 0
	%Text.text = _texts[page]
	%Scroll.scroll_vertical = 0
