extends SiteButton
## A land's chest on the map, with how much of the land is built.

const CLOSED := preload("art/chest.svg")
const EMPTY := preload("art/chest_empty.svg")


func nudge() -> void:
	Motion.wobble($Picture, 0.25)
	Motion.bump($Count)


func _update() -> void:
	name = "Chest%d" % (_estate.chapter + 1)
	var counts := {"built": _estate.is_built.count(true), "all": _estate.is_built.size()}
	$Picture.texture = EMPTY if _estate.is_chest_open else CLOSED
	$Count.visible = not _estate.is_chest_open
	$Count.text = "{built}/{all}".format(counts)
	$Count.theme_type_variation = &"BadgeLabel" if _estate.is_chest_ready() else &"TagLabel"
	accessibility_name = tr("Chest")
	accessibility_description = (
		tr("Opened") if _estate.is_chest_open else tr("{built} of {all} built").format(counts)
	)
