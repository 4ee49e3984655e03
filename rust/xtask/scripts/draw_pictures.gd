extends SceneTree
## Draws icons and banners from the game's art. Each argument is "KIND WIDTH HEIGHT PATH".

## Of Android's adaptive icon, which is drawn larger than any launcher shows it.
const SQUARE_SHARE := 0.58
const MASKABLE_SHARE := 0.74
## The middle of the part of the title's backdrop that a banner shows, as a share of its height.
const HORIZON := 0.56
const LOGO_RATIO := 2.0


func _init() -> void:
	for argument: String in OS.get_cmdline_user_args():
		var words := argument.split(" ", true, 3)
		var picture := _draw(words[0], Vector2i(int(words[1]), int(words[2])))
		var is_jpeg := words[3].get_extension() == "jpg"
		if (picture.save_jpg(words[3], 0.9) if is_jpeg else picture.save_png(words[3])) != OK:
			push_error("cannot write " + words[3])
	quit()


func _draw(kind: String, size: Vector2i) -> Image:
	match kind:
		"icon":
			return _art("icon", size.x)
		"maskable":
			return _square(size, MASKABLE_SHARE)
		"banner":
			return _opaque(_banner(size))
		"opaque":
			return _opaque(_square(size, SQUARE_SHARE))
	assert(kind == "square", "there is no picture of the kind " + kind)
	return _square(size, SQUARE_SHARE)


func _square(size: Vector2i, share: float) -> Image:
	var picture := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	for layer: String in ["icon_background", "icon_foreground"]:
		_lay(picture, _art(layer, size.x / share), Vector2(0.5, 0.5))
	return picture


func _banner(size: Vector2i) -> Image:
	var backdrop := _art("backdrops/title", size.x)
	var top := clampi(
		roundi(backdrop.get_height() * HORIZON - size.y / 2.0), 0, backdrop.get_height() - size.y
	)
	var picture := backdrop.get_region(Rect2i(Vector2i(0, top), size))
	var logo_width := minf(size.x * 0.82, size.y * 0.68 * LOGO_RATIO)
	_lay(picture, _art("logo", logo_width), Vector2(0.5, 0.38))
	var mascot_width := minf(size.x * 0.26, size.y * 0.38)
	_lay(picture, _art("mascots/glad_pumpkin", mascot_width), Vector2(0.16, 0.79))
	_lay(picture, _art("mascots/glad_strawberry", mascot_width), Vector2(0.84, 0.79))
	return picture


func _opaque(picture: Image) -> Image:
	picture.convert(Image.FORMAT_RGB8)
	return picture


## [param center] is in shares of the picture's size.
func _lay(picture: Image, layer: Image, center: Vector2) -> void:
	var corner := Vector2(picture.get_size()) * center - layer.get_size() / 2.0
	picture.blend_rect(layer, Rect2i(Vector2i.ZERO, layer.get_size()), Vector2i(corner.round()))


func _art(file: String, width: float) -> Image:
	var source := FileAccess.get_file_as_string("res://art/%s.svg" % file)
	var picture := Image.new()
	picture.load_svg_from_string(
		source, width / source.get_slice('width="', 1).get_slice('"', 0).to_float()
	)
	return picture
