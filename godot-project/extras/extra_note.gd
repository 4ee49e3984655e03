class_name ExtraNote
extends PanelContainer
## A slim strip for an [ExtraSlot]: an icon, a title with a line below it, and some small pictures.

const SCENE := "res://extras/extra_note.tscn"
const PICTURE_SIZE := Vector2(32, 32)
const UNLIT := Color(0.35, 0.22, 0.1, 0.28)


## The texts are translated already.
static func make(icon: Texture2D, title: String, detail: String) -> ExtraNote:
	var note := (load(SCENE) as PackedScene).instantiate() as ExtraNote
	note.get_node("%NoteIcon").texture = icon
	note.write(title, detail)
	return note


func write(title: String, detail: String) -> void:
	%NoteTitle.text = title
	%NoteDetail.text = detail
	%NoteDetail.visible = detail != ""


## For half a row: its pictures take the place of its detail, which becomes a tooltip.
func halve() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	if %NotePictures.get_child_count() > 0:
		tooltip_text = %NoteDetail.text
		%NoteTitle.accessibility_description = %NoteDetail.text
		%NoteDetail.hide()
		%NotePictures.reparent(%NoteDetail.get_parent(), false)


## One that is not lit is a shadow of itself, and is not read out.
func add_picture(texture: Texture2D, its_name: String, is_lit := true) -> TextureRect:
	var picture := Pictures.fitted(texture, PICTURE_SIZE)
	picture.modulate = Color.WHITE if is_lit else UNLIT
	picture.accessibility_name = its_name if is_lit else ""
	%NotePictures.add_child(picture)
	return picture
