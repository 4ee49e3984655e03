extends RefCounted
## Pictures as they look without color, or with one kind of cone missing.

## For each kind, what red, green and blue light are made of. Gray is Rec. 709 luminance; the others
## are from Machado, Oliveira and Fernandes (2009), at full severity.
const KINDS: Dictionary[String, Array] = {
	"full color": [Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)],
	"grayscale":
	[
		Vector3(0.2126, 0.7152, 0.0722),
		Vector3(0.2126, 0.7152, 0.0722),
		Vector3(0.2126, 0.7152, 0.0722),
	],
	"protanopia":
	[
		Vector3(0.152286, 1.052583, -0.204868),
		Vector3(0.114503, 0.786281, 0.099216),
		Vector3(-0.003882, -0.048116, 1.051998),
	],
	"deuteranopia":
	[
		Vector3(0.367322, 0.860646, -0.227968),
		Vector3(0.280085, 0.672501, 0.047413),
		Vector3(-0.011820, 0.042940, 0.968881),
	],
	"tritanopia":
	[
		Vector3(1.255528, -0.076749, -0.178779),
		Vector3(-0.078411, 0.930809, 0.147602),
		Vector3(0.004733, 0.691367, 0.303900),
	],
}


static func seen_with(kind: String, picture: Image) -> Image:
	var rows := KINDS[kind]
	var mixing := Basis(rows[0], rows[1], rows[2]).transposed()
	var seen := Image.create_empty(
		picture.get_width(), picture.get_height(), false, Image.FORMAT_RGB8
	)
	for y: int in picture.get_height():
		for x: int in picture.get_width():
			var light := picture.get_pixel(x, y).srgb_to_linear()
			var mixed := (mixing * Vector3(light.r, light.g, light.b)).clampf(0.0, 1.0)
			seen.set_pixel(x, y, Color(mixed.x, mixed.y, mixed.z).linear_to_srgb())
	return seen
