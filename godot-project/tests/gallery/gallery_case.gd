class_name GalleryCase
extends TourCase
## Plays the game for `cargo xtask gallery`, and draws only the frames that it keeps.

var _counts := {}


func before_each() -> void:
	RenderingServer.render_loop_enabled = false


## Adds the window as it is now to the frames of a picture.
func shoot(picture: String, caption := "") -> void:
	keep(await capture(), picture, caption)


func capture() -> Image:
	await frames()
	RenderingServer.force_draw(false)
	return get_viewport().get_texture().get_image()


func keep(frame: Image, picture: String, caption := "") -> void:
	var folder := OS.get_environment("MATCH3_FRAMES").path_join(picture)
	_counts[picture] = _counts.get(picture, 0) + 1
	DirAccess.make_dir_recursive_absolute(folder)
	var file := ("%03d %s" % [_counts[picture], caption]).strip_edges() + ".png"
	assert_eq(frame.save_png(folder.path_join(file)), OK)


## Keeps [param count] frames, one in every [param step].
func film(picture: String, count := 12, step := 5) -> void:
	for index: int in count:
		await shoot(picture, "%d ms" % roundi(index * step * 1000.0 / 60.0))
		await frames(step - 1)
